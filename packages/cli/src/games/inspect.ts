import { type GameState, publicView } from '@golare/game';
import {
  type AccessVerdict,
  accessOf,
  type GameFilter,
  type ListedGame,
  type ListedGroup,
  type Store,
  unlessUnreadable,
} from '@golare/store';
import { findChatIds, findGame } from './find.ts';

export type GroupRow = Omit<ListedGroup, 'blocked' | 'turnedAway'> & { access: AccessVerdict };

/** What the group itself knows of a game. An operator may be playing, so it holds no role. */
export interface PlayFacts {
  language: string;
  pace: string;
  step: string;
  /** When the step ends. It is null while the clock stands still. */
  deadline: string | null;
  score: { ligan: number; aina: number };
  ending: { reason: string; winner: string | null } | null;
  players: { name: string; isHost: boolean; isStandIn: boolean }[];
}

/** A game whose state cannot be read has none of the facts. */
export type ShownGame = ListedGame & (PlayFacts | { step: null });

export async function listGames(
  { directory }: Store,
  { group, ...filter }: Pick<GameFilter, 'status' | 'limit'> & { group?: string },
): Promise<ListedGame[]> {
  const chatIds = group === undefined ? undefined : await findChatIds(directory, group);
  return directory.games({ ...filter, chatIds });
}

export async function listGroups(
  { directory }: Store,
  allowedChats: readonly number[] | null,
): Promise<GroupRow[]> {
  return (await directory.groups()).map((group) => {
    const { chatId, formerChatId, title, games, isPlaying } = group;
    return { chatId, formerChatId, title, access: accessOf(group, allowedChats), games, isPlaying };
  });
}

export async function showGame(store: Store, name: string): Promise<ShownGame> {
  const game = await findGame(store.directory, name);
  const state = (await store.games.load(game.id).catch(unlessUnreadable))?.state;
  return { ...game, ...(state ? factsOf(state) : { step: null }) };
}

function factsOf(state: GameState): PlayFacts {
  const { language, pace, phase, score, ending, seats, host, status, hold } = publicView(state);
  const deadline = status === 'paused' || hold ? null : phase.deadline;
  return {
    language,
    pace,
    step: phase.step,
    deadline: deadline === null ? null : new Date(deadline).toISOString(),
    score,
    ending: ending && { reason: ending.reason, winner: ending.winner },
    players: seats.map(({ seat, label, standIn, cover }) => ({
      name: label,
      isHost: seat === host,
      isStandIn: Boolean(standIn || cover),
    })),
  };
}
