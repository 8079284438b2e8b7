import { languageSchema } from '@golare/game/shapes';
import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { nothing } from './nothing.ts';

const orderSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['pause', 'resume', 'end']), gameId: z.string() }),
  z.object({ type: z.enum(['block', 'unblock', 'erase']), chatId: z.number() }),
  z.object({ type: z.literal('announce'), text: z.string(), language: languageSchema.optional() }),
]);
/** What an operator asks of the lease holder. */
export type Order = z.infer<typeof orderSchema>;

/** An order as it is stored. */
export const storedOrderSchema = z.object({ v: z.literal(1) }).and(orderSchema);

const outcomeSchema = z.discriminatedUnion('result', [
  /** `games` is how many unfinished games the order reached. */
  z.object({ result: z.literal('done'), games: z.number() }),
  /** `code` is a refusal of the rules, or `set_aside`. */
  z.object({ result: z.literal('refused'), code: z.string() }),
  z.object({ result: z.literal('failed'), error: z.string() }),
]);
export type OrderOutcome = z.infer<typeof outcomeSchema>;

const takenSchema = z.array(z.object({ id: z.string(), order: z.unknown() }));

export interface OrderStore {
  /** Leaves an order, which nobody begins after `ms`. */
  place(id: string, order: Order, ms: number): Promise<void>;
  /** Gives the lease holder the orders that have no outcome, oldest first and not yet parsed. */
  take(): Promise<z.infer<typeof takenSchema>>;
  finish(id: string, outcome: OrderOutcome): Promise<void>;
  /** Gives the outcome once, or null while there is none. */
  collect(id: string): Promise<OrderOutcome | null>;
  /** Takes an order back, and tells whether that was before it was begun. */
  withdraw(id: string): Promise<boolean>;
  /** Counts the messages that an order led to, and that are still on their way. */
  unsent(id: string): Promise<number>;
}

export function orderStore(call: CallFunction): OrderStore {
  return {
    place: (id, order, ms) => call('place_order', { id, order: { v: 1, ...order }, ms }, nothing),
    take: () => call('take_orders', {}, takenSchema),
    finish: (id, outcome) => call('finish_order', { id, outcome }, nothing),
    collect: (id) => call('collect_order', { id }, outcomeSchema.nullable()),
    withdraw: (id) => call('withdraw_order', { id }, z.boolean()),
    unsent: (trace) => call('count_unsent', { trace }, z.number()),
  };
}
