import type { GameState } from '../model/state.ts';
import type { SeatView } from '../model/views.ts';
import { ROLES } from '../roles.ts';
import { owedBy, playRefusal } from '../round/phase.ts';
import { investigateRefusal } from '../side-actions/investigate.ts';
import { relayRefusal, relaysLeft, relayTargets } from '../side-actions/relay.ts';
import { hasWatched, watchRefusal, watchTargets } from '../side-actions/watch.ts';
import { fellowGolareOf, hograHandOf, otherSeats, seatAt } from '../table/seats.ts';
import { publicView } from './public-view.ts';

/** What one seat may know: the public view, and what it has done and been told. */
export function seatView(state: GameState, seat: number): SeatView {
  const { phase } = state;
  const { role } = seatAt(state, seat);
  const asked = state.investigations.find((own) => own.seat === seat);
  const { actions, watches } = ownMoves(state, seat);
  // Extending the fresh public view is several times faster than spreading it.
  return Object.assign(publicView(state), {
    seat,
    role,
    fellowGolare: fellowGolareOf(state, seat),
    tipOff: role !== null && ROLES[role].getsTipOff ? state.tipOff : null,
    hograHand: role !== null && ROLES[role].knowsHograHand ? hograHandOf(state) : null,
    owes: owedBy(state, seat),
    vote: phase.step === 'vote' ? (phase.votes[seat] ?? null) : null,
    actions,
    watches,
    investigation: asked
      ? { round: asked.round, target: asked.target, saysGolare: asked.saysGolare }
      : null,
    guess:
      phase.step === 'last_chance'
        ? { picks: phase.marks[seat] ?? [], confirmed: owedBy(state, seat) === null }
        : null,
    sideActions: sideActionsOf(state, seat),
  });
}

type OwnMoves = Pick<SeatView, 'actions' | 'watches'>;

function ownMoves(state: GameState, seat: number): OwnMoves {
  const moves: OwnMoves = { actions: [], watches: [] };
  for (const { number: round, actions, watches } of state.rounds) {
    const action = actions.find((own) => own.seat === seat);
    if (action) moves.actions.push({ round, choice: action.choice });
    const watch = watches.find((own) => own.seat === seat);
    if (watch) moves.watches.push({ round, target: watch.target, clue: watch.clue });
  }
  return moves;
}

function sideActionsOf(state: GameState, seat: number): SeatView['sideActions'] {
  const closed = playRefusal(state);
  const investigation = investigateRefusal(state, seat);
  const isJobOver = ['reveal', 'interlude', 'last_chance'].includes(state.phase.step);
  return {
    relay: {
      left: relaysLeft(state, seat),
      refusal: closed ?? relayRefusal(state, seat),
      targets: relayTargets(state, seat),
    },
    watch: {
      left: isJobOver || hasWatched(state, seat) ? 0 : 1,
      refusal: closed ?? watchRefusal(state, seat),
      targets: watchTargets(state, seat),
    },
    investigate: {
      left: investigation === null ? 1 : 0,
      refusal: closed ?? investigation,
      targets: otherSeats(state, seat),
    },
  };
}
