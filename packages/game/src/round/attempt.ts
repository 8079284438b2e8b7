import { rulesOf } from '../editions/rules-of.ts';
import type { Context, GameChange } from '../model/decision.ts';
import type { Attempt, GameState } from '../model/state.ts';
import { openActions } from './actions.ts';
import { currentRound, updateRound } from './history.ts';
import { openAttempt } from './opening.ts';
import { declareKaos } from './reveal.ts';

/** Records how the attempt went, and moves on: to the job, to the next Capo, or to kaos. */
export function finishAttempt(
  state: GameState,
  { team, votes, result }: Pick<Attempt, 'team' | 'votes' | 'result'>,
  context: Context,
): GameChange {
  const attempt = { number: state.attempt, capo: state.capo, team, votes, result };
  const next = updateRound(state, { attempts: [...currentRound(state).attempts, attempt] });
  if (result === 'approved') return openActions(next, team, context);
  if (state.attempt < rulesOf(state).attemptsPerRound) return openAttempt(next, context);
  return declareKaos(next, context);
}
