import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Clock, createLogger, secureRandom, UserError } from '@golare/runtime';
import { LeaseLostError, type Order, type OrderOutcome, type Store } from '@golare/store';
import { createBrokenGames } from '../commands/broken-games.ts';
import { CommandRunner } from '../commands/command-runner.ts';
import { OrderRunner } from './order-runner.ts';

export interface OperatorParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly allowedChats: readonly number[] | null;
  /** How long to wait for an outcome. */
  readonly patienceMs?: number;
}

export interface GivenOrder {
  readonly outcome: OrderOutcome;
  /** Waits for the order's messages to go out, if a gateway is active. Gives how many are left. */
  untilSent(): Promise<number>;
}

const PATIENCE_MS = 60_000;
/** A chat may take no messages for days, so the wait for them ends when none has gone for this long. */
const STALLED_MS = 15_000;
const LOOK_EVERY_MS = 200;
/** A gateway that starts during an order stands by for this long at most. */
const LEASE_MS = 8000;

/**
 * Has an order carried out, and gives its outcome. The active gateway does it, and where there is
 * none this process takes the lease and does it in the same way.
 */
export async function giveOrder(parts: OperatorParts, order: Order): Promise<GivenOrder> {
  const { store, patienceMs = PATIENCE_MS } = parts;
  const id = `order-${randomUUID()}`;
  await store.orders.place(id, order, patienceMs);
  const outcome = await poll(patienceMs, async () => {
    await runIfNoGateway(parts, id);
    return store.orders.collect(id);
  });
  if (outcome) return { outcome, untilSent: () => untilSent(store, id) };
  throw new UserError(
    (await store.orders.withdraw(id))
      ? 'The gateway did not answer, so nothing was changed. Read its log, and try again.'
      : 'The gateway began, but has not finished. Check with `golare games list` before you try again.',
  );
}

async function poll<T>(patienceMs: number, look: () => Promise<T | null>): Promise<T | null> {
  const giveUpAt = performance.now() + patienceMs;
  for (;;) {
    const found = await look();
    if (found !== null || performance.now() >= giveUpAt) return found;
    await sleep(LOOK_EVERY_MS);
  }
}

async function untilSent({ orders, lease }: Store, id: string): Promise<number> {
  let unsent = await orders.unsent(id);
  while (unsent > 0 && (await lease.read()).held) {
    const fewer = await poll(STALLED_MS, async () => {
      const left = await orders.unsent(id);
      return left < unsent ? left : null;
    });
    if (fewer === null) break;
    unsent = fewer;
  }
  return unsent;
}

async function runIfNoGateway(operator: OperatorParts, holder: string): Promise<void> {
  const { lease } = operator.store;
  const { held, botId } = await lease.read();
  const epoch = held ? null : await lease.acquire({ holder, botId, ms: LEASE_MS, force: false });
  if (epoch === null) return;
  // Nobody is woken, since the next gateway's sweep finds the messages and the tasks.
  const wakeNobody = (): void => undefined;
  const parts = {
    ...operator,
    store: operator.store.fenced(epoch),
    queues: { enqueue: wakeNobody },
    random: secureRandom,
    log: createLogger('silent'),
  };
  const runner = new CommandRunner(parts, wakeNobody);
  const brokenGames = createBrokenGames(parts, runner, wakeNobody);
  try {
    await new OrderRunner({
      ...parts,
      runner,
      brokenGames,
      onAccessChange: wakeNobody,
    }).runWaiting();
  } catch (error) {
    // A gateway has taken over, and finishes the order.
    if (!(error instanceof LeaseLostError)) throw error;
  } finally {
    await lease.renew(epoch, 0);
  }
}
