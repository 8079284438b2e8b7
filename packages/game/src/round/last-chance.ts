import { rulesOf, tableOf } from '../editions/rules-of.ts';
import type { CommandOf, SeatContext } from '../model/commands.ts';
import {
  accept,
  type Context,
  type Decision,
  following,
  type GameChange,
  refuse,
} from '../model/decision.ts';
import type { GameEvent } from '../model/events.ts';
import type { GameState, PhaseAt, Side } from '../model/state.ts';
import { endGame } from '../table/ending.ts';
import { otherSeats } from '../table/seats.ts';
import { enterPromptedStep } from '../time/stand-in-turns.ts';
import { lastChanceWindow } from '../time/timetable.ts';
import { otherSide, scoreOf } from './history.ts';
import { judgeGuesses } from './joint-guess.ts';
import { owedBy, seatsOwing } from './phase.ts';
import { confirmed, toggled } from './picker.ts';

type LastChance = PhaseAt<'last_chance'>;

/** How many seats everybody marks when `side` guesses. */
export function pickCountFor(state: GameState, side: Side): number {
  const { golare, showdown } = tableOf(state);
  if (side === 'ligan' || showdown) return golare;
  // A lone Golare hardly ever takes three points, so fewer earn a wider guess.
  return golare === 1 ? (rulesOf(state).loneGolarePicks[scoreOf(state).aina] ?? 0) : 1;
}

export function openLastChance(state: GameState, side: Side, context: Context): GameChange {
  const { now } = context;
  const pickCount = pickCountFor(state, side);
  // Three failed jobs all but name a lone Golare, so that guess would decide every such game.
  const isGivenAway = side === 'ligan' && pickCount === 1;
  if (isGivenAway || pickCount === 0) {
    return endGame(state, { reason: 'finished', at: now, winner: otherSide(side) });
  }

  const window = lastChanceWindow(state, now);
  const marks = state.seats.map(() => []);
  return {
    state: enterPromptedStep(
      state,
      { step: 'last_chance', ...window, side, marks, guesses: [] },
      context,
    ),
    events: [{ type: 'last_chance_opened', side, pickCount, deadline: window.deadline }],
  };
}

/** Takes every seat's taps alike. Whose answers count is settled only at the close. */
export function guess(
  state: GameState,
  command: CommandOf<'toggle_guess' | 'confirm_guess' | 'guess'>,
  { seat, now }: SeatContext,
): Decision {
  const { phase } = state;
  if (phase.step !== 'last_chance') return refuse('stale');
  if (owedBy(state, seat) === null) return refuse('already_done');

  const picker = {
    candidates: otherSeats(state, seat),
    count: pickCountFor(state, phase.side),
    ranked: tableOf(state).showdown !== null,
  };
  const marks = phase.marks[seat] ?? [];
  const result =
    command.type === 'toggle_guess'
      ? toggled(picker, marks, command.seat)
      : confirmed(picker, command.type === 'guess' ? command.picks : marks);
  if (!result.ok) return result;

  const { picks } = result;
  const marked = { ...phase, marks: phase.marks.with(seat, picks) };
  if (command.type === 'toggle_guess' && picker.count > 1) {
    const events: GameEvent[] = [{ type: 'guess_toggled', secret: true, seat, picks }];
    return accept({ state: { ...state, phase: marked }, events });
  }

  const answer = { seat, picks, byStandIn: 'standIn' in command.actor };
  const answered = { ...marked, guesses: [...phase.guesses, answer] };
  const next = { ...state, phase: answered };
  const events: GameEvent[] = [{ type: 'guess_recorded', secret: true, seat, picks }];
  return accept(following(events, closeLastChanceIfDone(next, answered, now)));
}

/** Closes the step once every seat has answered, or has tapped Klar to go without an answer. */
export function closeLastChanceIfDone(
  state: GameState,
  phase: LastChance,
  now: number,
): GameChange {
  const isDone = seatsOwing(state).every((seat) => state.ready.includes(seat));
  return isDone ? closeLastChance(state, phase, now) : { state, events: [] };
}

export function closeLastChance(state: GameState, phase: LastChance, now: number): GameChange {
  const lastChance = judgeGuesses(state, phase);
  const winner = lastChance.hit ? phase.side : otherSide(phase.side);
  return endGame(state, { reason: 'finished', at: now, winner, lastChance });
}
