import { DEFAULT_LANGUAGE, type Language } from '@golare/game';
import { type Store, type StoredGame, unlessUnreadable } from '@golare/store';

type Chats = Pick<Store, 'games' | 'groups' | 'players'>;

/** Finds a chat's unfinished game: the group's own, or in a DM the person's newest. */
export async function liveGameIn(store: Chats, chatId: number): Promise<StoredGame | null> {
  if (chatId < 0) return store.games.liveInChat(chatId);
  return (await store.games.liveOf(chatId)).at(-1) ?? null;
}

/** Gives the running game's language, or else the group's. A DM's group is the last one answered in. */
export async function languageIn(store: Chats, chatId: number): Promise<Language> {
  const game = await liveGameIn(store, chatId).catch(unlessUnreadable);
  if (game) return game.state.language;
  const groupId = chatId < 0 ? chatId : (await store.players.consents(chatId)).at(-1)?.chatId;
  if (groupId === undefined) return DEFAULT_LANGUAGE;
  return (await store.groups.load(groupId)).settings.language;
}
