import type { Random } from '../model/decision.ts';
import type { BaseRole } from '../model/role-names.ts';
import type { SeatView } from '../model/views.ts';
import { ROLES } from '../roles.ts';
import { beliefsOf, suspicionOf } from './beliefs.ts';
import { bestOf } from './best-of.ts';
import { GOLARE } from './golare.ts';
import { LOYAL } from './loyal.ts';
import { type Move, owedMove, type Strategy } from './move.ts';

/** Spreads the stand-ins' questions out, so that the group does not hear them all at once. */
const INVESTIGATION_ODDS = 0.5;
const LATEST_INVESTIGATION_ROUND = 3;

const STRATEGIES: Readonly<Record<BaseRole, Strategy>> = {
  akta: LOYAL,
  golare: GOLARE,
  hogra_hand: LOYAL,
};

/** How a seat's role is played. A lobby has no roles and asks for no moves. */
export function strategyFor({ role }: SeatView): Strategy {
  return role === null ? LOYAL : STRATEGIES[ROLES[role].base];
}

/** The stand-ins' policy. It sees one seat's view and nothing else. */
export function chooseMove(view: SeatView, random: Random): Move | null {
  const { watch, investigate } = view.sideActions;
  if (wantsToInvestigate(view, random)) {
    return { type: 'investigate', target: leastCertain(view, investigate.targets, random) };
  }
  if (watch.refusal === null) {
    return { type: 'watch', target: leastCertain(view, watch.targets, random) };
  }
  return owedMove(strategyFor(view), view, random);
}

/** The group hears when someone asks, so the moment rests on public facts and never on the role. */
function wantsToInvestigate(view: SeatView, random: Random): boolean {
  if (view.sideActions.investigate.refusal !== null) return false;
  // There is one Spaning a game, and the seat's person may come back for it.
  if (view.seats[view.seat]?.cover) return false;
  if (view.owes !== 'team' && view.owes !== 'vote') return false;
  const hasCause = view.score.aina > 0 || view.round >= LATEST_INVESTIGATION_ROUND;
  return hasCause && random() < INVESTIGATION_ODDS;
}

/** The seat that an answer would teach most about: the one nearest to even odds. */
function leastCertain(view: SeatView, targets: number[], random: Random): number {
  const beliefs = beliefsOf(view);
  return bestOf(targets, (seat) => -Math.abs(suspicionOf(beliefs, seat) - 0.5), random);
}
