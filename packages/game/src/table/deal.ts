import { tableOf } from '../editions/rules-of.ts';
import { type Context, following, type GameChange } from '../model/decision.ts';
import type { GameState } from '../model/state.ts';
import { drawIndex, drawOne, shuffled } from '../random.ts';
import { ROLES, rolesToDeal } from '../roles.ts';
import { openRound } from '../round/opening.ts';
import { roleDealt, roleOf, seatsWhere } from './seats.ts';

/** Starts a lobby's game under an edition: draws the roles, the first Capo and the tip-off. */
export function deal(lobby: GameState, edition: number, context: Context): GameChange {
  const seatCount = lobby.seats.length;
  const size = tableOf({ edition, seats: lobby.seats });
  const deck = rolesToDeal(size, lobby.optionalRoles);
  const order = shuffled([...lobby.seats.keys()], context.random);
  const seated = {
    ...lobby,
    edition,
    openedBy: null,
    seats: lobby.seats.map((seat, index) => ({
      ...seat,
      role: deck[order.indexOf(index)] ?? null,
    })),
    capo: drawIndex(seatCount, context.random),
  };
  const tipOff = size.tipOff ? drawOne(tipOffCandidates(seated), context.random) : null;
  const dealt = { ...seated, tipOff };
  const roles = dealt.seats.map((_, seat) => roleDealt(dealt, seat));
  return following(
    [{ type: 'game_started', seatCount, golareCount: size.golare }, ...roles],
    openRound(dealt, context),
  );
}

/** The seats that Högra Hand may be told of. */
export function tipOffCandidates(state: GameState): number[] {
  return seatsWhere(state, (_, seat) => ROLES[roleOf(state, seat)].looksLikeGolare);
}
