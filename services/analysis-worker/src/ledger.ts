import type { Metrics } from '@golare/runtime';
import type { Store } from '@golare/store';
import type { Ledger } from '@golare/voice';

export interface LedgerParts {
  readonly store: Pick<Store, 'spend'>;
  readonly metrics: Metrics;
  readonly gameBudgetUsd: number;
  /** What all games may spend in a UTC day. Without it there is no such limit. */
  readonly dailyBudgetUsd?: number | null;
}

/** Gives one game's budget, which is kept in the database so that it holds across workers. */
export function ledgerFor(gameId: string, parts: LedgerParts): Ledger<number> {
  const { store, metrics, gameBudgetUsd: budgetUsd, dailyBudgetUsd } = parts;
  return {
    reserve: (usd) => store.spend.reserve({ gameId, usd, budgetUsd, dailyBudgetUsd }),
    async settle(booking, call) {
      metrics.modelLatency.observe({ purpose: call.purpose }, call.latencyMs / 1000);
      metrics.modelTokens.inc({ direction: 'input' }, call.inputTokens);
      metrics.modelTokens.inc({ direction: 'output' }, call.outputTokens);
      metrics.modelCost.inc(call.usd);
      await store.spend.settle(booking, call);
    },
  };
}
