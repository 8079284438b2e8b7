import {
  type Command,
  decide,
  type GameEvent,
  type GameState,
  type LobbySetup,
  nextDueAt,
  openLobby,
  phaseKey,
  summarize,
} from '@golare/game';
import { present } from '@golare/screens';
import type { Commit, CommitResult, StoredGame } from '@golare/store';
import { LRUCache } from 'lru-cache';
import type { ActiveGateway } from '../active-gateway.ts';
import type { Played } from '../context.ts';
import { KeyedQueue } from '../keyed-queue.ts';
import { eventTasks, messagesFor, narrationTasks } from './consequences.ts';

/** Why a command is played. Its `id` makes the receipt, so one cause has one effect. */
export interface Cause {
  readonly id: string;
  /** Follows the cause through the logs of both services. */
  readonly trace: string;
  /** An earlier try may have been committed. */
  readonly again?: boolean;
  readonly settlesUpdate?: number;
}

interface Change {
  readonly before: StoredGame | null;
  readonly state: GameState;
  readonly events: readonly GameEvent[];
  readonly command?: Command;
  readonly opening?: Commit['opening'];
}

const CACHED_GAMES = 2000;
const ID_LENGTH = 10;
const SEED_LENGTH = 24;

/** Where every command meets its game: decide, then commit all that follows, or decide again. */
export class CommandRunner {
  readonly #duty: ActiveGateway;
  readonly #onCommit: (nextDeadline: number | null) => void;
  /** Only the lease holder changes games, and a commit checks the version all the same. */
  readonly #cache = new LRUCache<string, StoredGame>({ max: CACHED_GAMES });
  readonly #turns = new KeyedQueue<string>();

  constructor(duty: ActiveGateway, onCommit: (nextDeadline: number | null) => void) {
    this.#duty = duty;
    this.#onCommit = onCommit;
  }

  async load(id: string): Promise<StoredGame | null> {
    return this.#cache.get(id) ?? this.#turns.run(id, () => this.#read(id));
  }

  play(gameId: string, command: Command, cause: Cause): Promise<Played> {
    const { store, clock, random } = this.#duty;
    const commandId = `${cause.id}/${gameId}/${command.type}`;
    return this.#turns.run(gameId, async (): Promise<Played> => {
      for (;;) {
        const before = await this.#read(gameId);
        if (!before) return { ok: false, refusal: { code: 'game_over' } };
        const doneBefore: Played = { ok: true, state: before.state, events: [] };
        const decision = decide(before.state, command, { now: Math.floor(clock.now()), random });
        if (!decision.ok) {
          return cause.again && (await store.games.hasReceipt(commandId)) ? doneBefore : decision;
        }
        const result = await this.#commit(commandId, { ...decision, before, command }, cause);
        if (result !== 'conflict') return result === 'applied' ? decision : doneBefore;
      }
    });
  }

  async open(
    setup: Omit<LobbySetup, 'id' | 'quickRoundSeconds'>,
    place: { chatId: number; threadId: number | null },
    cause: Cause,
  ): Promise<Played> {
    const { clock, random, quickRoundSeconds } = this.#duty;
    const word = (length: number): string =>
      Array.from({ length }, () => Math.floor(random() * 36).toString(36)).join('');
    const lobby = { ...setup, id: word(ID_LENGTH), quickRoundSeconds };
    const opening = { ...place, seed: word(SEED_LENGTH) };
    const decision = openLobby(lobby, { now: Math.floor(clock.now()), random });
    if (!decision.ok) return decision;
    const change = { ...decision, before: null, opening };
    const result = await this.#commit(`${cause.id}/open`, change, cause);
    return result === 'applied' ? decision : { ok: false, refusal: { code: 'already_started' } };
  }

  /** A group became a supergroup. */
  async moveChat(upgrade: { from: number; to: number }): Promise<void> {
    await this.#duty.store.groups.move(upgrade);
    const moved = await this.#duty.store.games.liveInChat(upgrade.to);
    if (moved) await this.forget(moved.id);
    this.#onCommit(null);
  }

  /** Has the game read anew, since the database may know more than the cache. */
  async forget(id: string): Promise<void> {
    await this.#turns.run(id, async () => this.#cache.delete(id));
  }

  async #read(id: string): Promise<StoredGame | null> {
    const game = this.#cache.get(id) ?? (await this.#duty.store.games.load(id));
    if (game) this.#keep(game);
    return game;
  }

  /** An ended game may be erased at any time, so it is always read anew. */
  #keep(game: StoredGame): void {
    if (game.state.phase.step !== 'ended') this.#cache.set(game.id, game);
  }

  async #commit(commandId: string, change: Change, cause: Cause): Promise<CommitResult['result']> {
    const { store, queues, clock, log } = this.#duty;
    const { before, state, events, command } = change;
    const { trace, settlesUpdate } = cause;
    const game = { id: state.id, version: (before?.version ?? 0) + 1, state };
    const moment = { game, now: Math.floor(clock.now()) };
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
      messages: messagesFor(drafts, moment),
      tasks: [...eventTasks(events, drafts, moment), ...narrationTasks(drafts, moment)],
      settlesUpdate,
      trace,
    });
    if (committed.result !== 'applied') return committed.result;

    if (before) this.#keep({ ...game, chatId: before.chatId });
    log.info({ trace, game: game.id, version: game.version }, 'Committed a command');
    queues.enqueue(committed.tasks);
    this.#onCommit(nextDeadline);
    return 'applied';
  }
}
