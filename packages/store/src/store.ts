import { type AccessStore, accessStore } from './operations/access.ts';
import { type AnalysisStore, analysisStore } from './operations/analysis.ts';
import { type BackupStore, backupStore } from './operations/backup.ts';
import { type BoardStore, boardStore } from './operations/board.ts';
import { type DirectoryStore, directoryStore } from './operations/directory.ts';
import { type GameStore, gameStore } from './operations/games.ts';
import { type GroupStore, groupStore } from './operations/groups.ts';
import { type JobStore, jobStore } from './operations/jobs.ts';
import { type LeaseStore, leaseStore } from './operations/lease.ts';
import { type LobbyAlertStore, lobbyAlertStore } from './operations/lobby-alerts.ts';
import { type OrderStore, orderStore } from './operations/orders.ts';
import { type OutboundStore, outboundStore } from './operations/outbound.ts';
import { type PlayerStore, playerStore } from './operations/players.ts';
import { type RecordStore, recordStore } from './operations/record.ts';
import { type RunStore, runStore } from './operations/runs.ts';
import { type SpendStore, spendStore } from './operations/spend.ts';
import { type TaskStore, taskStore } from './operations/tasks.ts';
import { type TipAndNameStore, tipAndNameStore } from './operations/tips-and-names.ts';
import { type UpdateStore, updateStore } from './operations/updates.ts';
import { type UpkeepStore, upkeepStore } from './operations/upkeep.ts';
import { type WhisperStore, whisperStore } from './operations/whispers.ts';
import { createCall, type Port } from './port.ts';

export interface Store {
  readonly lease: LeaseStore;
  readonly updates: UpdateStore;
  readonly games: GameStore;
  readonly players: PlayerStore;
  readonly groups: GroupStore;
  readonly access: AccessStore;
  readonly directory: DirectoryStore;
  readonly orders: OrderStore;
  readonly outbound: OutboundStore;
  readonly tasks: TaskStore;
  readonly runs: RunStore;
  readonly analysis: AnalysisStore;
  readonly tipsAndNames: TipAndNameStore;
  readonly record: RecordStore;
  readonly lobbyAlerts: LobbyAlertStore;
  readonly whispers: WhisperStore;
  readonly spend: SpendStore;
  readonly upkeep: UpkeepStore;
  readonly jobs: JobStore;
  readonly board: BoardStore;
  readonly backup: BackupStore;
  /** The same store for the holder of a lease. A gateway's writes fail without one. */
  fenced(epoch: number): Store;
}

export function createStore(port: Port, clock: { now(): number }, epoch?: number): Store {
  const call = createCall(port, () => ({ now: Math.floor(clock.now()), epoch }));
  return {
    lease: leaseStore(call),
    updates: updateStore(call),
    games: gameStore(call),
    players: playerStore(call),
    groups: groupStore(call),
    access: accessStore(call),
    directory: directoryStore(call),
    orders: orderStore(call),
    outbound: outboundStore(call),
    tasks: taskStore(call),
    runs: runStore(call),
    analysis: analysisStore(call),
    tipsAndNames: tipAndNameStore(call),
    record: recordStore(call),
    lobbyAlerts: lobbyAlertStore(call),
    whispers: whisperStore(call),
    spend: spendStore(call),
    upkeep: upkeepStore(call),
    jobs: jobStore(call),
    board: boardStore(call),
    backup: backupStore(call),
    fenced: (held) => createStore(port, clock, held),
  };
}
