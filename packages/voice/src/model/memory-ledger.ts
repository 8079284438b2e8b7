import type { CallRecord, Ledger } from './ledger.ts';

export interface MemoryLedger extends Ledger<number> {
  readonly calls: readonly CallRecord[];
}

/** A budget for one process, where there is no game to book the calls on. */
export function createMemoryLedger(budgetUsd: number): MemoryLedger {
  const calls: CallRecord[] = [];
  let bookedUsd = 0;
  return {
    calls,
    async reserve(maxUsd) {
      if (bookedUsd + maxUsd > budgetUsd) return null;
      bookedUsd += maxUsd;
      return maxUsd;
    },
    async settle(reservedUsd, call) {
      bookedUsd += call.usd - reservedUsd;
      calls.push(call);
    },
  };
}
