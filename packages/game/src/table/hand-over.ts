import type { CommandOf } from '../model/commands.ts';
import { accept, type Context, type Decision, type GameChange, refuse } from '../model/decision.ts';
import type { GameState } from '../model/state.ts';
import { withoutKlar } from '../round/waits.ts';
import { afterArrival } from './cover.ts';
import { newcomerRefusal, occupant } from './newcomer.ts';
import { mayHost, roleDealt, updateSeat } from './seats.ts';

export function offerSeat(state: GameState, command: CommandOf<'offer_seat'>): Decision {
  if (!mayHost(state, command)) return refuse('not_host');
  if (state.phase.step === 'lobby') return refuse('not_started');
  const { seat } = command;
  const target = state.seats[seat];
  if (!target?.standIn) return refuse('not_stand_in');
  if (target.offered) return refuse('already_done');
  return accept({
    state: updateSeat(state, seat, { offered: true, timesOffered: target.timesOffered + 1 }),
    events: [{ type: 'seat_offered', seat }],
  });
}

/** The newcomer inherits the seat's role, moves and clues. Its earlier player is out for good. */
export function takeOfferedSeat(
  state: GameState,
  command: CommandOf<'take_offered_seat'>,
  context: Context,
): Decision {
  const { seat, userId } = command;
  const before = state.seats[seat];
  if (!before?.offered) return refuse('seat_not_offered');
  const refusal = newcomerRefusal(state, command);
  if (refusal) return refuse(refusal);

  const { userId: formerUserId, label: formerLabel } = before;
  const former = formerUserId === null ? [] : [{ userId: formerUserId, label: formerLabel }];
  const newcomer = occupant(state, command);
  const arrival: GameChange = {
    state: {
      ...updateSeat(withoutKlar(state, seat), seat, newcomer),
      formerPlayers: [...state.formerPlayers, ...former],
    },
    events: [
      { type: 'seat_handed_over', seat, userId, label: newcomer.label, formerUserId, formerLabel },
      roleDealt(state, seat),
    ],
  };
  return accept(afterArrival(arrival, context));
}
