import {
  type Command,
  decide,
  type GameEvent,
  type GameState,
  type LobbySetup,
  nextDueAt,
  openLobby,
  phaseKey,
  publicView,
  resultsOf,
  summarize,
} from '@golare/game';
import { type Content, present } from '@golare/screens';
import { type CommandOutcome, type Commit, type StoredGame, unlessUnreadable } from '@golare/store';
import { LRUCache } from 'lru-cache';
import type { ActiveGateway } from '../active-gateway.ts';
import type { CommandResult } from '../context.ts';
import { KeyedQueue } from '../keyed-queue.ts';
import {
  eventTasks,
  messagesFor,
  narrationTasks,
  preparationTasks,
  splitContent,
} from './commit-rows.ts';

/** The update or deadline behind a command. Its `id` keys the receipt, so it has one effect. */
export interface Cause {
  readonly id: string;
  /** The id that marks this cause in the logs of both services. */
  readonly trace: string;
  /** Whether this is a retry, in which case an earlier try may have been committed. */
  readonly again?: boolean;
  readonly settlesUpdate?: number;
  readonly storesVote?: string;
}

/** Where a lobby opens, and how those who have asked are told of it. */
interface LobbyPlace {
  readonly chatId: number;
  readonly threadId: number | null;
  readonly alertFor?: (gameId: string) => Content;
}

interface Change {
  readonly before: StoredGame | null;
  readonly state: GameState;
  readonly events: readonly GameEvent[];
  readonly command?: Command;
  readonly opening?: Commit['opening'];
}

/** What it takes to run commands. Its `store` writes under the lease. */
export interface CommandRunnerParts
  extends Pick<ActiveGateway, 'store' | 'clock' | 'random' | 'log'> {
  readonly queues: Pick<ActiveGateway['queues'], 'enqueue'>;
}

const CACHED_GAMES = 2000;
const ID_LENGTH = 10;
const SEED_LENGTH = 24;

/** Decides each command and commits its results. After a conflict it decides again. */
export class CommandRunner {
  readonly #gateway: CommandRunnerParts;
  readonly #onCommit: (nextDeadline: number | null) => void;
  /** The unfinished games. Only the lease holder changes them, and a commit checks the version. */
  readonly #cache = new LRUCache<string, StoredGame>({ max: CACHED_GAMES });
  readonly #gameQueue = new KeyedQueue<string>();

  constructor(gateway: CommandRunnerParts, onCommit: (nextDeadline: number | null) => void) {
    this.#gateway = gateway;
    this.#onCommit = onCommit;
  }

  async load(id: string): Promise<StoredGame | null> {
    return this.#cache.get(id) ?? this.#gameQueue.run(id, () => this.#read(id));
  }

  play(gameId: string, command: Command, cause: Cause): Promise<CommandResult> {
    const { store, clock, random } = this.#gateway;
    const commandId = `${cause.id}/${gameId}/${command.type}`;
    return this.#gameQueue.run(gameId, async (): Promise<CommandResult> => {
      for (;;) {
        const before = await this.#read(gameId);
        if (!before) return { ok: false, refusal: { code: 'game_over' } };
        const doneBefore: CommandResult = { ok: true, state: before.state, events: [] };
        const decision = decide(before.state, command, { now: Math.floor(clock.now()), random });
        if (!decision.ok) {
          return cause.again && (await store.games.hasReceipt(commandId)) ? doneBefore : decision;
        }
        const result = await this.#commit(commandId, { ...decision, before, command }, cause);
        if (result === 'void') return { ok: false, refusal: { code: 'stale' } };
        if (result !== 'conflict') return result === 'applied' ? decision : doneBefore;
      }
    });
  }

  async open(
    setup: Omit<LobbySetup, 'id'>,
    { alertFor, ...place }: LobbyPlace,
    cause: Cause,
  ): Promise<CommandResult> {
    const { clock, random } = this.#gateway;
    const randomId = (length: number): string =>
      Array.from({ length }, () => Math.floor(random() * 36).toString(36)).join('');
    const lobby = { ...setup, id: randomId(ID_LENGTH) };
    const alert = alertFor && splitContent(alertFor(lobby.id))[0]?.content;
    const opening = { ...place, alert, seed: randomId(SEED_LENGTH) };
    const decision = openLobby(lobby, { now: Math.floor(clock.now()), random });
    if (!decision.ok) return decision;
    const change = { ...decision, before: null, opening };
    const result = await this.#commit(`${cause.id}/open`, change, cause);
    return result === 'applied' ? decision : { ok: false, refusal: { code: 'already_started' } };
  }

  /** Moves a group's data and game to the supergroup that it has become. */
  async moveChat(upgrade: { from: number; to: number }): Promise<void> {
    await this.#gateway.store.groups.move(upgrade);
    const moved = await this.#gateway.store.games.liveInChat(upgrade.to).catch(unlessUnreadable);
    if (moved) await this.evict(moved.id);
    this.#onCommit(null);
  }

  /** Drops a game from the cache, since the database may hold a newer version. */
  async evict(id: string): Promise<void> {
    await this.#gameQueue.run(id, async () => this.#cache.delete(id));
  }

  async #read(id: string): Promise<StoredGame | null> {
    const game = this.#cache.get(id) ?? (await this.#gateway.store.games.load(id));
    if (game) this.#cacheIfLive(game);
    return game;
  }

  /** Caches a game unless it has ended, since an ended game may be erased at any time. */
  #cacheIfLive(game: StoredGame): void {
    if (game.state.phase.step !== 'ended') this.#cache.set(game.id, game);
  }

  async #commit(
    commandId: string,
    change: Change,
    cause: Cause,
  ): Promise<CommandOutcome['result']> {
    const { store, queues, clock, log } = this.#gateway;
    const { before, state, events, command } = change;
    const { trace, settlesUpdate, storesVote } = cause;
    const game = { id: state.id, version: (before?.version ?? 0) + 1, state };
    const commit = { game, now: Math.floor(clock.now()) };
    const drafts = present({ before: before?.state ?? null, after: state, events, command });
    const nextDeadline = nextDueAt(state);

    // Until the answer comes, nobody knows which state is stored.
    this.#cache.delete(game.id);
    const committed = await store.games.commit({
      commandId,
      expectedVersion: game.version - 1,
      opening: change.opening,
      game: { id: game.id, state, ...summarize(state), phase: phaseKey(state), nextDeadline },
      events,
      messages: messagesFor(drafts, commit),
      tasks: [
        ...eventTasks(events, drafts, commit),
        ...narrationTasks(drafts, commit),
        ...preparationTasks(events, commit),
      ],
      results: state.phase.step === 'ended' ? resultsOf(publicView(state)) : undefined,
      settlesUpdate,
      storesVote,
      trace,
    });
    if (committed.result !== 'applied') return committed.result;

    if (before) this.#cacheIfLive({ ...game, chatId: before.chatId });
    log.info({ trace, game: game.id, version: game.version }, 'Committed a command');
    queues.enqueue(committed.tasks);
    this.#onCommit(nextDeadline);
    return 'applied';
  }
}
