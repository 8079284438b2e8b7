import type { CommandOf, PromptDelivery } from '../model/commands.ts';
import { accept, type Context, type Decision, type GameChange, refuse } from '../model/decision.ts';
import type { EventOf, GameEvent } from '../model/events.ts';
import type { GameState, GuzmanSlot, PromptedPhase } from '../model/state.ts';
import { closeActions } from '../round/actions.ts';
import { currentRound, updateRound } from '../round/history.ts';
import { prepareRound } from '../round/interlude.ts';
import { closeLastChance } from '../round/last-chance.ts';
import { timeOutNomination } from '../round/nomination.ts';
import { openRound } from '../round/opening.ts';
import { isPrompted, phaseKey, seatsOwing } from '../round/phase.ts';
import { revealJob } from '../round/reveal.ts';
import { closeVote } from '../round/vote.ts';
import { finishClosing } from '../table/closing.ts';
import { endGame } from '../table/ending.ts';
import { afterMissedDeadline } from '../table/missed-deadlines.ts';
import { recipientOf } from '../table/seats.ts';
import { addGameHours, gameHourMs } from './game-clock.ts';
import { nextClockTimer } from './timers.ts';
import { FAIR_WINDOW } from './timetable.ts';

/** Game hours that players must have had their buttons, and been heard, before a deadline fires. */
const LEAST_WINDOW = 0.5;
/** A busy machine is late by seconds, which in the quickest games is several game hours. */
const TOLERATED_SLOT_DELAY_MS = 10_000;

type TickContext = Context & PromptDelivery;

/** Runs the earliest timer that is due, and only that one. */
export function tick(state: GameState, command: CommandOf<'tick'>, context: Context): Decision {
  if (command.phase !== phaseKey(state)) return refuse('stale');
  const timer = nextClockTimer(state);
  if (timer === null || timer.at > context.now) return refuse('not_due');

  const { promptedAt, listeningSince } = command;
  const tickContext = { now: context.now, random: context.random, promptedAt, listeningSince };
  switch (timer.kind) {
    case 'slot':
      return accept(reachSlot(state, timer.slot, tickContext));
    case 'reminder':
      return accept(remind(state, context.now));
    case 'preparation':
      return accept(prepareRound(state, context.now));
    case 'deadline':
      return accept(postpone(state, tickContext) ?? passDeadline(state, context));
    case 'closing':
      return accept(finishClosing(state, timer.closing, tickContext));
    case 'pause_limit':
      return accept(endGame(state, { reason: 'pause_expired', at: context.now }));
  }
}

function reachSlot(
  state: GameState,
  { slot, hour, at }: GuzmanSlot,
  context: TickContext,
): GameChange {
  const tolerated =
    at < context.listeningSince
      ? gameHourMs(state) * LEAST_WINDOW
      : Math.max(gameHourMs(state), TOLERATED_SLOT_DELAY_MS);
  const isStale = context.now - at > tolerated;
  return {
    state: { ...state, slots: state.slots.slice(1) },
    events: isStale ? [] : [{ type: 'slot_reached', slot, round: state.rounds.length, hour }],
  };
}

function remind(state: GameState, now: number): GameChange {
  const { phase } = state;
  if (!isPrompted(phase)) return { state, events: [] };
  const events = now < phase.deadline ? reminders(state, phase) : [];
  const toGroup = events.filter(({ type }) => type === 'group_reminded').length;
  const counted = updateRound(state, {
    groupReminders: currentRound(state).groupReminders + toGroup,
  });
  return { state: { ...counted, phase: { ...phase, remindAt: null } }, events };
}

function reminders(state: GameState, { step, deadline }: PromptedPhase): GameEvent[] {
  const seats = seatsOwing(state).filter(
    (seat) => recipientOf(state, seat) !== null && !state.ready.includes(seat),
  );
  const events = seats.map(
    (seat): GameEvent => ({ type: 'seat_reminded', secret: true, seat, step, deadline }),
  );
  if (seats.length > 0 && (step === 'nomination' || step === 'vote')) {
    events.push({ type: 'group_reminded', step, seats, deadline });
  }
  return events;
}

/** Moves a deadline that players had no fair chance to meet; null if it stands. */
function postpone(state: GameState, context: TickContext): GameChange | null {
  const { phase } = state;
  if (!isPrompted(phase)) return null;
  const { now, promptedAt, listeningSince } = context;
  const moveTo = (deadline: number, cause: EventOf<'deadline_moved'>['cause']): GameChange => ({
    state: { ...state, phase: { ...phase, deadline } },
    events: [{ type: 'deadline_moved', cause, deadline }],
  });

  const wasDown = listeningSince > phase.deadline;
  if (wasDown || now < addGameHours(state, listeningSince, LEAST_WINDOW)) {
    return moveTo(addGameHours(state, Math.max(now, listeningSince), FAIR_WINDOW), 'downtime');
  }
  const earliest = addGameHours(state, promptedAt ?? now, LEAST_WINDOW);
  return now < earliest ? moveTo(earliest, 'delivery') : null;
}

function passDeadline(state: GameState, context: Context): GameChange {
  const { phase } = state;
  switch (phase.step) {
    case 'lobby':
      return endGame(state, { reason: 'idle', at: context.now });
    case 'nomination':
      return afterMissedDeadline(state, context, (next) => timeOutNomination(next, context));
    case 'vote':
      return afterMissedDeadline(state, context, (next) => closeVote(next, phase, context));
    case 'actions':
      return closeActions(state, context);
    case 'reveal':
      return revealJob(state, context);
    case 'interlude':
      return openRound(state, context);
    case 'last_chance':
      return closeLastChance(state, phase, context.now);
    case 'ended':
      return { state, events: [] };
  }
}
