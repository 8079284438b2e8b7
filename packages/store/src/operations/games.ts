import {
  type GameEvent,
  type GameResult,
  type GameState,
  type GameSummary,
  holdReasonSchema,
} from '@golare/game/shapes';
import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { nothing } from './nothing.ts';
import type { ChatNotice, NewMessage } from './outbound.ts';
import {
  type GameRow,
  gameRowSchema,
  readableGame,
  readGame,
  type StoredGame,
} from './stored-game.ts';
import { commitResultSchema } from './tasks.ts';
import type { NewTask } from './work.ts';

const titledRowSchema = gameRowSchema.extend({ title: z.string().nullable() });
export type TitledGame = StoredGame & { title: string | null };

const dueGameSchema = z.object({
  id: z.string(),
  chatId: z.number(),
  phase: z.string(),
  setAsideAt: z.number().nullable(),
  heldFor: z.string().nullable(),
  /** What the game should be held for. A reason from a later version counts as none. */
  obstacle: holdReasonSchema.nullable().catch(null),
  promptedAt: z.number().nullable(),
});
export type DueGame = z.infer<typeof dueGameSchema>;

const dueGamesSchema = z.object({ due: z.array(dueGameSchema), nextAt: z.number().nullable() });

/** `void` means that the vote to be stored has come before, or has been overtaken. */
const commandOutcomeSchema = commitResultSchema.or(z.object({ result: z.literal('void') }));
export type CommandOutcome = z.infer<typeof commandOutcomeSchema>;

export interface Commit {
  commandId: string;
  /** 0 opens a game, and then `opening` says where. */
  expectedVersion: number;
  opening?: {
    chatId: number;
    threadId: number | null;
    seed: string;
    /** The DM for those who have asked to be told of a lobby. */
    alert?: NewMessage['content'];
  };
  game: GameSummary & { id: string; state: GameState; phase: string; nextDeadline: number | null };
  events: readonly GameEvent[];
  messages: readonly NewMessage[];
  tasks: readonly NewTask[];
  /** What a game that ends here adds to its group's record. */
  results?: readonly GameResult[];
  /** An update that this command is the whole of. */
  settlesUpdate?: number;
  /** The `ballot` of that update, if it is a vote which this commit is the first to store. */
  storesVote?: string;
  trace: string;
}

export interface GameStore {
  /** This and `liveInChat` throw an `UnreadableGameError`. `liveOf` leaves such a game out. */
  load(id: string): Promise<StoredGame | null>;
  /** The group's lobby or unfinished game. */
  liveInChat(chatId: number): Promise<StoredGame | null>;
  /** The unfinished games in which a person holds a seat or may take one back, oldest first. */
  liveOf(userId: number): Promise<TitledGame[]>;
  /** Whether someone sits in a game that `liveOf` leaves out. */
  hasUnreadable(userId: number): Promise<boolean>;
  commit(commit: Commit): Promise<CommandOutcome>;
  hasReceipt(commandId: string): Promise<boolean>;
  /** The games whose time has come, or that should be held or released. */
  due(limit: number, hearing?: boolean): Promise<z.infer<typeof dueGamesSchema>>;
  defer(id: string, until: number): Promise<void>;
  /** Takes a game out of play, to be due again at `retryAt`. Gives the people who sit in it. */
  setAside(game: { id: string; since: number; retryAt: number }): Promise<number[]>;
  /** Puts a game that was set aside back in play if it can be read now, and tells whether it can. */
  restore(id: string): Promise<boolean>;
  /** Ends a game that was set aside, and tells its group in the same commit. */
  discard(id: string, notice: ChatNotice): Promise<void>;
  /** The unfinished games if another bot has been active before this one, and otherwise null. */
  ofFormerBot(): Promise<string[] | null>;
}

export function gameStore(call: CallFunction): GameStore {
  const rowsOf = (userId: number): Promise<z.infer<typeof titledRowSchema>[]> =>
    call('live_games_of', { userId }, z.array(titledRowSchema));
  const rowOf = (id: string): Promise<GameRow | null> =>
    call('load_game', { id }, gameRowSchema.nullable());
  return {
    load: (id) => rowOf(id).then(readGame),
    liveInChat: (chatId) =>
      call('live_game_in_chat', { chatId }, gameRowSchema.nullable()).then(readGame),
    async liveOf(userId) {
      return (await rowsOf(userId)).flatMap((row) => {
        const game = readableGame(row);
        return game ? { ...game, title: row.title } : [];
      });
    },
    hasUnreadable: async (userId) => !(await rowsOf(userId)).every(readableGame),
    commit: (commit) => call('commit_command', commit, commandOutcomeSchema),
    hasReceipt: (commandId) => call('has_receipt', { commandId }, z.boolean()),
    due: (limit, hearing = true) => call('due_games', { limit, hearing }, dueGamesSchema),
    defer: (id, until) => call('defer_game', { id, until }, nothing),
    setAside: (game) => call('set_game_aside', game, z.array(z.number())),
    async restore(id) {
      const row = await rowOf(id);
      if (!row || !readableGame({ ...row, isSetAside: false })) return false;
      await call('restore_game', { id }, nothing);
      return true;
    },
    discard: (id, notice) => call('discard_game', { id, ...notice }, nothing),
    ofFormerBot: () => call('games_of_former_bot', {}, z.array(z.string()).nullable()),
  };
}
