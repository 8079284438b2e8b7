import { UserError } from '@golare/runtime';
import type { ListedGame, ListedGroup, Store } from '@golare/store';

type Directory = Store['directory'];

const CHAT_ID = /^-[1-9]\d{0,14}$/;
const MOST_NAMED = 5;

export function groupName({ chatId, title }: Pick<ListedGroup, 'chatId' | 'title'>): string {
  return title === null ? `group ${chatId}` : `"${title}" (${chatId})`;
}

export function chatIdIn(text: string): number | null {
  return CHAT_ID.test(text) ? Number(text) : null;
}

/** A title as it is typed: in any case, and without its emoji and punctuation if it has words. */
function fold(title: string): string {
  const whole = title.normalize().toLowerCase().trim();
  return whole.match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? whole;
}

function hasId({ chatId, formerChatId }: ListedGroup, id: number): boolean {
  return chatId === id || formerChatId === id;
}

/** The groups that have this id, or these words somewhere in their titles. */
export function groupsLike(groups: readonly ListedGroup[], text: string): ListedGroup[] {
  const id = chatIdIn(text);
  return groups.filter((group) =>
    id === null ? group.title !== null && fold(group.title).includes(fold(text)) : hasId(group, id),
  );
}

/** The ids of the groups that a `--group` filter takes in. */
export async function findChatIds(directory: Directory, text: string): Promise<number[]> {
  const chatIds = groupsLike(await directory.groups(), text).map(({ chatId }) => chatId);
  if (chatIds.length > 0) return chatIds;
  throw new UserError(`No group is like "${text}". \`golare games groups\` lists them.`);
}

/** The groups that have this id or this whole title. A part is not enough to act on. */
function groupsNamed(groups: readonly ListedGroup[], text: string): ListedGroup[] {
  const like = groupsLike(groups, text);
  if (chatIdIn(text) !== null) return like;
  const named = like.filter(({ title }) => fold(title ?? '') === fold(text));
  if (named.length > 0 || like.length === 0) return named;
  throw new UserError(`No group has the whole title "${text}". Did you mean ${listOf(like)}?`);
}

function listOf(groups: readonly ListedGroup[]): string {
  const more = groups.length > MOST_NAMED ? ` or ${groups.length - MOST_NAMED} more` : '';
  return groups.slice(0, MOST_NAMED).map(groupName).join(', ') + more;
}

function theOnly(groups: readonly ListedGroup[], text: string): ListedGroup | undefined {
  if (groups.length <= 1) return groups[0];
  throw new UserError(`"${text}" fits several groups: ${listOf(groups)}. Give the id of one.`);
}

/** Finds a group by its title or id. */
export async function findGroup(directory: Directory, text: string): Promise<ListedGroup> {
  const group = theOnly(groupsNamed(await directory.groups(), text), text);
  if (group) return group;
  throw new UserError(`There is no group "${text}". \`golare games groups\` lists them.`);
}

/** Finds a game by its id, or by its group: the unfinished one, or else the last. */
export async function findGame(directory: Directory, text: string): Promise<ListedGame> {
  const [byId] = await directory.games({ id: text });
  if (byId) return byId;
  const named = groupsNamed(await directory.groups(), text);
  const playing = named.filter(({ isPlaying }) => isPlaying);
  const group = theOnly(playing.length > 0 ? playing : named, text);
  if (!group) {
    throw new UserError(`There is no game or group "${text}". \`golare games list\` lists them.`);
  }
  const [game] = await directory.games({ chatIds: [group.chatId], limit: 1 });
  if (game) return game;
  throw new UserError(`There is no game in ${groupName(group)}.`);
}
