import { type Command, LANGUAGES } from '@golare/game';
import { describeError } from '@golare/runtime';
import { announcement } from '@golare/screens';
import {
  accessOf,
  type Order,
  type OrderOutcome,
  storedOrderSchema,
  UnreadableGameError,
} from '@golare/store';
import type { BrokenGames } from '../commands/broken-games.ts';
import type { CommandRunner, CommandRunnerParts } from '../commands/command-runner.ts';
import { PERISHABLE_MS } from '../commands/commit-rows.ts';
import { isOutage } from '../set-aside.ts';

export interface OrderParts extends Pick<CommandRunnerParts, 'store' | 'clock' | 'log'> {
  readonly allowedChats: readonly number[] | null;
  readonly runner: CommandRunner;
  readonly brokenGames: BrokenGames;
  /** Is called when a group may have lost its right to play. */
  onAccessChange(): void;
}

/** The operator has the rights of an admin in every group. */
const COMMANDS: Record<'pause' | 'resume' | 'end', Command> = {
  pause: { type: 'pause', isAdmin: true, byOperator: true },
  resume: { type: 'resume', isAdmin: true },
  end: { type: 'stop' },
};

/** Carries out what operators have asked for, under the lease. Each order is safe to repeat. */
export class OrderRunner {
  readonly #parts: OrderParts;

  constructor(parts: OrderParts) {
    this.#parts = parts;
  }

  /** Carries out the orders that wait. An outage leaves the rest of them for the next call. */
  async runWaiting(): Promise<void> {
    const { store, log } = this.#parts;
    for (const { id, order } of await store.orders.take()) {
      const outcome = await this.#run(id, order).catch((err: unknown): OrderOutcome => {
        if (isOutage(err)) throw err;
        log.error({ trace: id, err }, 'Could not carry out an order');
        return { result: 'failed', error: describeError(err) };
      });
      await store.orders.finish(id, outcome);
    }
  }

  async #run(id: string, stored: unknown): Promise<OrderOutcome> {
    const order = storedOrderSchema.parse(stored);
    const outcome = await this.#carryOut(id, order);
    this.#parts.log.info({ trace: id, order: order.type, ...outcome }, 'Handled an order');
    return outcome;
  }

  async #carryOut(id: string, order: Order): Promise<OrderOutcome> {
    switch (order.type) {
      case 'pause':
      case 'resume':
      case 'end':
        return this.#play(id, order.gameId, COMMANDS[order.type]);
      case 'block':
        await this.#parts.store.access.setBlocked(order.chatId, true);
        this.#parts.onAccessChange();
        return done(await this.#endGameIn(id, order.chatId));
      case 'unblock':
        await this.#parts.store.access.setBlocked(order.chatId, false);
        return done(0);
      case 'erase':
        return done(await this.#erase(id, order.chatId));
      case 'announce':
        return done(await this.#announce(id, order));
    }
  }

  async #play(id: string, gameId: string, command: Command): Promise<OrderOutcome> {
    const { runner, brokenGames } = this.#parts;
    try {
      const played = await runner.play(gameId, command, { id, trace: id, again: true });
      return played.ok ? done(1) : { result: 'refused', code: played.refusal.code };
    } catch (error) {
      if (!(error instanceof UnreadableGameError)) throw error;
      if (command.type !== 'stop') return { result: 'refused', code: 'set_aside' };
      await brokenGames.stop(error.game);
      return done(1);
    }
  }

  /** Ends a group's unfinished game, and gives 1 if it had one. */
  async #endGameIn(id: string, chatId: number): Promise<number> {
    const { directory, access } = this.#parts.store;
    const group = await access.load(chatId);
    const [game] = await directory.games({ chatIds: [group.chatId], limit: 1 });
    if (!game || game.status === 'ended') return 0;
    await this.#play(id, game.id, COMMANDS.end);
    return 1;
  }

  async #erase(id: string, chatId: number): Promise<number> {
    const { store, allowedChats, onAccessChange } = this.#parts;
    // The game is ended first, since an unfinished one would live on in the runner's cache.
    const ended = await this.#endGameIn(id, chatId);
    const group = await store.access.load(chatId);
    const unknown = { ...group, formerChatId: null, blocked: false };
    const keepsAccess = accessOf(group, allowedChats) !== accessOf(unknown, allowedChats);
    await store.groups.erase(chatId, { keepsAccess });
    onAccessChange();
    return ended;
  }

  #announce(id: string, { text, language }: Extract<Order, { type: 'announce' }>): Promise<number> {
    const { store, clock } = this.#parts;
    const contents = Object.fromEntries(
      (language ? [language] : LANGUAGES).map((each) => [
        each,
        { v: 1 as const, text: announcement(each, text).text },
      ]),
    );
    const expiresAt = Math.floor(clock.now()) + PERISHABLE_MS;
    return store.outbound.announce({ trace: id, contents, expiresAt });
  }
}

function done(games: number): OrderOutcome {
  return { result: 'done', games };
}
