import type { CommandOf } from '../model/commands.ts';
import { accept, type Context, type Decision, type GameChange, refuse } from '../model/decision.ts';
import type { GameState, PhaseAt, Step } from '../model/state.ts';
import { currentRound, updateRound } from '../round/history.ts';
import { isPrompted, playRefusal } from '../round/phase.ts';
import { addGameHours, gameHoursBetween } from '../time/game-clock.ts';
import { planStandInTurns } from '../time/stand-in-turns.ts';
import { fairDeadline } from '../time/timetable.ts';
import { endGame } from './ending.ts';
import { mayHost, recipientOf, seatOf } from './seats.ts';

export function giveOrder(
  state: GameState,
  command: CommandOf<'pause' | 'resume' | 'cancel'>,
  context: Context,
): Decision {
  if (!mayHost(state, command)) return refuse('not_host');
  switch (command.type) {
    case 'pause':
      return pause(state, context.now);
    case 'resume':
      return resume(state, context);
    case 'cancel':
      return accept(endGame(state, { reason: 'cancelled', at: context.now }));
  }
}

function pause(state: GameState, now: number): Decision {
  const refusal = playRefusal(state);
  if (refusal) return refuse(refusal);
  return accept({ state: { ...state, pausedAt: now }, events: [{ type: 'game_paused' }] });
}

/** Moves everything still to come by the game hours that the pause took. */
export function resume(state: GameState, context: Context): Decision {
  const { pausedAt, phase } = state;
  if (pausedAt === null || phase.step === 'ended') return refuse('not_paused');
  const { now } = context;
  const pausedHours = gameHoursBetween(state, pausedAt, now);
  const shift = (at: number): number => addGameHours(state, at, pausedHours);

  const deadline = shift(phase.deadline);
  const shifted: PhaseAt<Exclude<Step, 'ended'>> = isPrompted(phase)
    ? {
        ...phase,
        deadline: fairDeadline(state, deadline, now),
        remindAt: phase.remindAt === null ? null : shift(phase.remindAt),
      }
    : { ...phase, deadline: Math.max(deadline, addGameHours(state, now, 0)) };
  const next = {
    ...updateRound(state, { dayStart: shift(currentRound(state).dayStart) }),
    pausedAt: null,
    phase: shifted,
    slots: state.slots.map((slot) => ({ ...slot, at: shift(slot.at) })),
  };
  return accept({
    state: planStandInTurns(next, context),
    events: [{ type: 'game_resumed', deadline: shifted.deadline }],
  });
}

/** If the host no longer plays, makes a host of the first person from seat `from` on. */
export function passHost(state: GameState, from: number): GameChange {
  if (state.host !== null && seatOf(state, state.host) !== null) return { state, events: [] };
  for (let step = 0; step < state.seats.length; step++) {
    const seat = (from + step) % state.seats.length;
    const userId = recipientOf(state, seat);
    if (userId === null) continue;
    return { state: { ...state, host: userId }, events: [{ type: 'host_changed', seat, userId }] };
  }
  return { state: { ...state, host: null }, events: [] };
}
