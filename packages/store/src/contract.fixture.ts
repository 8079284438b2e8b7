import { randomInt, randomUUID } from 'node:crypto';
import { nextDueAt, phaseKey, summarize } from '@golare/game';
import { startedGame } from '@golare/game/samples';
import type { CommandOutcome, Commit } from './operations/games.ts';
import type { ClaimedMessage, NewMessage } from './operations/outbound.ts';
import type { Task } from './operations/tasks.ts';
import type { Store } from './store.ts';

/** A stored game in a group of its own, with shorthand for what the contract does to it. */
export class StoredTable {
  readonly id: string = randomUUID();
  readonly chatId: number = -randomInt(1, 2 ** 40);
  readonly game: Commit['game'];
  readonly #store: Store;
  version = 0;

  constructor(store: Store) {
    const state = { ...startedGame(4), id: this.id };
    const timing = { phase: phaseKey(state), nextDeadline: nextDueAt(state) };
    this.game = { id: this.id, state, ...summarize(state), ...timing };
    this.#store = store;
  }

  async commit(change: Partial<Commit> = {}): Promise<CommandOutcome> {
    const committed = await this.#store.games.commit({
      commandId: randomUUID(),
      expectedVersion: this.version,
      opening: { chatId: this.chatId, threadId: null, seed: 'seed' },
      game: this.game,
      events: [],
      messages: [],
      tasks: [],
      trace: 'test',
      ...change,
    });
    if (committed.result === 'applied') this.version++;
    return committed;
  }

  message(name: string, details: Partial<NewMessage> = {}): NewMessage {
    const content = { v: 1 as const, text: name };
    return { key: `${this.id}/${name}`, content, priority: 'critical', ...details };
  }

  /** Stores one batch of chat, and claims the task that would count it. */
  async chat(userId: number, texts: readonly string[]): Promise<Task | null> {
    const base = { chatId: this.chatId, userId, username: null, at: 1, replyTo: null };
    const updates = texts.map((text) => ({
      id: randomInt(2 ** 40),
      line: { ...base, text, mentions: [] },
    }));
    const [task] = (await this.#store.updates.ingest(updates, 'test')).tasks;
    return task ? this.#store.tasks.claim({ id: task.id, until: 1, mostAttempts: 5 }) : null;
  }
}

/** Sends all that can be sent, and gives the rows in the order they were claimed. */
export async function drain(store: Store): Promise<ClaimedMessage[]> {
  const sent: ClaimedMessage[] = [];
  for (;;) {
    const [row] = (await store.outbound.claim({ limit: 1, busy: [], thrifty: [] })).rows;
    if (!row) return sent;
    await store.outbound.finish(row, { outcome: 'shown', messageId: row.id });
    sent.push(row);
  }
}
