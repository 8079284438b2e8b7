import { rulesOf, tableOf, teamSizeOf } from '../editions/rules-of.ts';
import type { GameState, Round, Seat } from '../model/state.ts';
import type {
  Ending,
  GameSummary,
  PublicPhase,
  PublicRound,
  PublicSeat,
  PublicView,
} from '../model/views.ts';
import { currentRound, saboteursOf, scoreOf } from '../round/history.ts';
import { showdownOf } from '../round/joint-guess.ts';
import { pickCountFor } from '../round/last-chance.ts';
import { phaseKey, seatsOwing, statusOf } from '../round/phase.ts';
import { openWait } from '../round/waits.ts';
import { seatOf, seatsWhere } from '../table/seats.ts';
import { undoWindowMs } from '../time/game-clock.ts';
import { awaitedSeats } from '../time/hold.ts';

/** What the whole group may know. Each field is named here, so a new secret stays out by default. */
export function publicView(state: GameState): PublicView {
  const { step } = state.phase;
  const isPublicStep = step === 'nomination' || step === 'vote';
  const hasCapo = isPublicStep || step === 'actions' || step === 'reveal';
  const wait = openWait(state);
  return {
    id: state.id,
    rules: rulesOf(state),
    language: state.language,
    pace: state.pace,
    timeZone: state.timeZone,
    dayPreset: state.dayPreset,
    quickRoundSeconds: state.quickRoundSeconds,
    callOuts: state.callOuts,
    status: statusOf(state),
    hold: state.hold && { reason: state.hold.reason, awaited: awaitedSeats(state) },
    closing: state.closing && {
      reason: state.closing.reason,
      number: state.timesClosing,
      undoMs: undoWindowMs(state),
    },
    phase: publicPhase(state),
    phaseKey: phaseKey(state),
    round: state.rounds.length,
    attempt: state.attempt,
    capo: hasCapo ? state.capo : null,
    awaited: isPublicStep ? seatsOwing(state) : [],
    readiness: wait && { wait, ready: state.ready },
    seats: state.seats.map(publicSeat),
    host: state.host === null ? null : seatOf(state, state.host),
    golareCount: state.rounds.length === 0 ? 0 : tableOf(state).golare,
    optionalRoles: state.optionalRoles,
    score: scoreOf(state),
    rounds: state.rounds.map((round) => publicRound(state, round)),
    ending: endingOf(state),
  };
}

function publicSeat(
  { userId, label, username, standIn, cover, offered, timesCovered, timesOffered }: Seat,
  seat: number,
): PublicSeat {
  return { seat, userId, label, username, standIn, cover, offered, timesCovered, timesOffered };
}

function publicPhase(state: GameState): PublicPhase {
  const { phase } = state;
  if (phase.step === 'ended') return { step: phase.step, deadline: null };
  const { deadline } = phase;
  switch (phase.step) {
    case 'nomination':
      return { step: phase.step, deadline, picked: phase.picked };
    case 'vote': {
      const voted = seatsWhere(state, (_, seat) => phase.votes[seat] !== null);
      return { step: phase.step, deadline, team: phase.team, voted };
    }
    case 'actions':
      return { step: phase.step, deadline, team: currentRound(state).team ?? [] };
    case 'last_chance': {
      const { side } = phase;
      const pickCount = pickCountFor(state, side);
      return { step: phase.step, deadline, side, pickCount, showdown: showdownOf(state, side) };
    }
    default:
      return { step: phase.step, deadline };
  }
}

function publicRound(state: GameState, round: Round): PublicRound {
  const { number, attempts, team, outcome } = round;
  return {
    number,
    teamSize: teamSizeOf(state, number),
    attempts,
    team,
    outcome,
    golaCount: outcome === null ? null : saboteursOf(state, round).length,
  };
}

function endingOf(state: GameState): Ending | null {
  if (state.phase.step !== 'ended') return null;
  const { at, reason, winner, lastChance } = state.phase;
  return {
    at,
    reason,
    winner,
    lastChance,
    roles: state.seats.flatMap(({ role }) => role ?? []),
    golade: state.rounds.map((round) => (round.outcome === null ? [] : saboteursOf(state, round))),
  };
}

export function summarize(state: GameState): GameSummary {
  return {
    status: statusOf(state),
    round: state.rounds.length,
    players: state.seats.flatMap(({ userId }) => userId ?? []),
  };
}
