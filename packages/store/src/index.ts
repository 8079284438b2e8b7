export { downgrade } from './backup/downgrade.ts';
export { decode, type Header } from './backup/format.ts';
export { backUp, restore, type TransferOptions } from './backup/transfer.ts';
export type { PglitePort } from './drivers/pglite.ts';
export type { SharedSession } from './drivers/pglite-session.ts';
export { nameOfJob, parseJobId } from './job-id.ts';
export { hasGapBetween, messageKeyOf } from './message-key.ts';
export { SCHEMA_VERSION } from './migrations.ts';
export * from './open-database.ts';
export { type AccessVerdict, accessOf } from './operations/access.ts';
export type {
  StoredChat,
  StoredLine,
  StoredScene,
  StoredStatement,
} from './operations/analysis.ts';
export {
  type Contents,
  contentsSchema,
  type Obstacle,
  PAGE_BYTES,
  type Page,
} from './operations/backup.ts';
export type { BoardJob } from './operations/board.ts';
export type { GameFilter, ListedGame, ListedGroup } from './operations/directory.ts';
export type * from './operations/effects.ts';
export type { Footprint } from './operations/footprint.ts';
export type { CommandOutcome, Commit, DueGame, TitledGame } from './operations/games.ts';
export type { GroupSettings, StoredGroup } from './operations/groups.ts';
export type { GameTable, Job, JobFilter, JobId, TaskRecord } from './operations/jobs.ts';
export { type Order, type OrderOutcome, storedOrderSchema } from './operations/orders.ts';
export type {
  ChatNotice,
  ClaimedMessage,
  ClaimTurn,
  Lane,
  NewMessage,
  Priority,
  SendResult,
  StoredContent,
} from './operations/outbound.ts';
export { contentSchema } from './operations/outbound.ts';
export type { Consent, Player } from './operations/players.ts';
export type { CountRun, RecordedReply, RecordedWording, Run, SceneRun } from './operations/runs.ts';
export type { GameSpend, ModelCall } from './operations/spend.ts';
export {
  type StoredGame,
  UnreadableGameError,
  unlessUnreadable,
} from './operations/stored-game.ts';
export type { TaskRef } from './operations/task-ref.ts';
export type { Task } from './operations/tasks.ts';
export type { StoredPerson, StoredTip } from './operations/tips-and-names.ts';
export type { CapturedLine, NewUpdate, Settlement, SignOfLife } from './operations/updates.ts';
export type { Backlog, GaugeReadings } from './operations/upkeep.ts';
export type { GameWhispers } from './operations/whispers.ts';
export type { NewTask } from './operations/work.ts';
export { type Work, type WorkOf, workSchema } from './operations/work.ts';
export { DatabaseAwayError, LeaseLostError, type Port } from './port.ts';
export { rosterIdsOf, rosterOf } from './roster.ts';
export { openSharedClock, type SharedClock } from './shared-clock.ts';
export { createStore, type Store } from './store.ts';
export { upgrade, versionOf } from './upgrades/upgrade.ts';
