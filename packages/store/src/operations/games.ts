import {
  type GameEvent,
  type GameState,
  type GameSummary,
  gameStateSchema,
} from '@golare/game/shapes';
import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { upgraded } from '../upgrades/upgrade.ts';
import { nothing } from './nothing.ts';
import type { NewMessage } from './outbound.ts';
import { type CommitResult, commitResultSchema } from './tasks.ts';
import type { NewTask } from './work.ts';

const storedGameSchema = z.object({
  id: z.string(),
  chatId: z.number(),
  version: z.number(),
  state: upgraded('gameState', gameStateSchema),
});
export type StoredGame = z.infer<typeof storedGameSchema>;

const titledGameSchema = storedGameSchema.extend({ title: z.string().nullable() });
export type TitledGame = z.infer<typeof titledGameSchema>;

const dueGameSchema = z.object({
  id: z.string(),
  phase: z.string(),
  promptedAt: z.number().nullable(),
});
export type DueGame = z.infer<typeof dueGameSchema>;

const dueGamesSchema = z.object({ due: z.array(dueGameSchema), nextAt: z.number().nullable() });

export interface Commit {
  commandId: string;
  /** 0 opens a game, and then `opening` says where. */
  expectedVersion: number;
  opening?: { chatId: number; threadId: number | null; seed: string };
  game: GameSummary & { id: string; state: GameState; phase: string; nextDeadline: number | null };
  events: readonly GameEvent[];
  messages: readonly NewMessage[];
  tasks: readonly NewTask[];
  /** An update that this command is the whole of. */
  settlesUpdate?: number;
  trace: string;
}

export interface GameStore {
  load(id: string): Promise<StoredGame | null>;
  /** The group's lobby or unfinished game. */
  liveInChat(chatId: number): Promise<StoredGame | null>;
  /** The unfinished games in which a person holds a seat or may take one back, oldest first. */
  liveOf(userId: number): Promise<TitledGame[]>;
  commit(commit: Commit): Promise<CommitResult>;
  hasReceipt(commandId: string): Promise<boolean>;
  due(limit: number): Promise<z.infer<typeof dueGamesSchema>>;
  defer(id: string, until: number): Promise<void>;
}

export function gameStore(call: CallFunction): GameStore {
  return {
    load: (id) => call('load_game', { id }, storedGameSchema.nullable()),
    liveInChat: (chatId) => call('live_game_in_chat', { chatId }, storedGameSchema.nullable()),
    liveOf: (userId) => call('live_games_of', { userId }, z.array(titledGameSchema)),
    commit: (commit) => call('commit_command', commit, commitResultSchema),
    hasReceipt: (commandId) => call('has_receipt', { commandId }, z.boolean()),
    due: (limit) => call('due_games', { limit }, dueGamesSchema),
    defer: (id, until) => call('defer_game', { id, until }, nothing),
  };
}
