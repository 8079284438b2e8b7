import { NEWEST_EDITION, NEWEST_RULES } from '../editions/rules-of.ts';
import type { Applicant, CommandOf, GameSettings, LobbySetup } from '../model/commands.ts';
import {
  accept,
  type Context,
  type Decision,
  following,
  type Refused,
  refuse,
} from '../model/decision.ts';
import type { GameEvent } from '../model/events.ts';
import { OPTIONAL_ROLES, type OptionalRole } from '../model/role-names.ts';
import type { GameState, Phase, Seat } from '../model/state.ts';
import { mixFits, seatsNeededFor } from '../roles.ts';
import { HOUR_MS } from '../time/game-clock.ts';
import { isTimeZone } from '../time/time-zones.ts';
import { deal } from './deal.ts';
import { passHost } from './hosting.ts';
import { makeStandInLabel, takenLabels } from './labels.ts';
import { newcomerRefusal, occupant, UNDEALT } from './newcomer.ts';
import { mayHost, seatAt, seatOf } from './seats.ts';

const { minSeats, maxSeats, lobbyIdleHours } = NEWEST_RULES;

function waitingSince(now: number): Phase {
  return { step: 'lobby', deadline: now + lobbyIdleHours * HOUR_MS };
}

/** Only klassisk reads the zone, and looking one up costs as much as many commands. */
function isPlayable({ pace, timeZone, quickRoundSeconds }: GameSettings): boolean {
  const hasRoundLength = Number.isFinite(quickRoundSeconds) && quickRoundSeconds > 0;
  return hasRoundLength && (pace !== 'klassisk' || isTimeZone(timeZone));
}

export function openLobby(setup: LobbySetup, { now }: Context): Decision {
  const { id, language, pace, timeZone, dayPreset, quickRoundSeconds, callOuts } = setup;
  if (!isPlayable(setup)) return refuse('invalid_setup');
  const state: GameState = {
    v: 2,
    id,
    edition: null,
    language,
    pace,
    timeZone,
    dayPreset,
    quickRoundSeconds,
    callOuts,
    openedBy: setup.openedBy ?? null,
    seats: [],
    optionalRoles: [],
    tipOff: null,
    host: null,
    formerPlayers: [],
    phase: waitingSince(now),
    pausedAt: null,
    hold: null,
    closing: null,
    timesClosing: 0,
    rounds: [],
    attempt: 0,
    capo: 0,
    investigations: [],
    slots: [],
    ready: [],
    standInTurns: [],
  };
  return accept({ state, events: [{ type: 'lobby_opened' }] });
}

export function arrangeLobby(
  state: GameState,
  command: CommandOf<
    'join' | 'start' | 'add_stand_in' | 'remove_stand_in' | 'switch_role' | 'change_settings'
  >,
  context: Context,
): Decision {
  if (state.phase.step !== 'lobby') {
    // Only someone without a seat is told how to get one.
    const wantsSeat = command.type === 'join' && seatOf(state, command.userId) === null;
    return refuse(wantsSeat ? 'already_started' : 'lobby_closed');
  }
  const active = { ...state, phase: waitingSince(context.now) };
  if (command.type === 'join') return join(active, command);
  if (command.type === 'change_settings') return changeSettings(active, command.settings);
  if (!mayHost(state, command)) return refuse('not_host');
  if (command.type === 'add_stand_in') return addStandIn(active);
  if (command.type === 'remove_stand_in') return removeStandIn(active);
  if (command.type === 'switch_role') return switchRole(active, command);
  return start(state, context);
}

function start(state: GameState, context: Context): Decision {
  if (state.seats.length < minSeats) return refuse('too_few_players', minSeats);
  // The lobby may have filled under an edition that allowed more seats.
  if (state.seats.length > maxSeats) return refuse('lobby_full', maxSeats);
  if (state.host === null) return refuse('only_stand_ins');
  // People may have left since a role was switched on.
  return mixRefusal(state, state.optionalRoles) ?? accept(deal(state, NEWEST_EDITION, context));
}

function changeSettings(state: GameState, settings: Partial<GameSettings>): Decision {
  const next = { ...state, ...settings };
  if (!isPlayable(next)) return refuse('invalid_setup');
  return accept({ state: next, events: [{ type: 'settings_changed' }] });
}

function join(state: GameState, person: Applicant): Decision {
  const refusal = newcomerRefusal(state, person);
  if (refusal) return refuse(refusal);
  if (state.seats.length >= maxSeats) return refuse('lobby_full', maxSeats);

  const { userId } = person;
  const seat = { ...occupant(state, person), ...UNDEALT };
  return accept({
    state: { ...state, seats: [...state.seats, seat], host: state.host ?? userId },
    events: [{ type: 'player_joined', seat: state.seats.length, userId, label: seat.label }],
  });
}

export function leaveLobby(state: GameState, userId: number, now: number): Decision {
  const seat = seatOf(state, userId);
  if (seat === null) return refuse('not_seated');
  const next = { ...state, seats: state.seats.toSpliced(seat, 1), phase: waitingSince(now) };
  const left: GameEvent = { type: 'player_left', userId, label: seatAt(state, seat).label };
  return accept(following([left], passHost(next, seat)));
}

function addStandIn(state: GameState): Decision {
  if (state.seats.length >= maxSeats) return refuse('lobby_full', maxSeats);
  const seat: Seat = {
    userId: null,
    label: makeStandInLabel(takenLabels(state)),
    username: null,
    standIn: true,
    cover: null,
    offered: false,
    missed: 0,
    ...UNDEALT,
  };
  return accept({
    state: { ...state, seats: [...state.seats, seat] },
    events: [{ type: 'stand_in_added', seat: state.seats.length, label: seat.label }],
  });
}

function removeStandIn(state: GameState): Decision {
  const seat = state.seats.findLastIndex(({ standIn }) => standIn);
  if (seat < 0) return refuse('no_stand_in');
  return accept({
    state: { ...state, seats: state.seats.toSpliced(seat, 1) },
    events: [{ type: 'stand_in_removed', label: seatAt(state, seat).label }],
  });
}

/** Refuses a mix that the table is too small for so far, and says how many seats it takes. */
function mixRefusal({ seats }: GameState, mix: readonly OptionalRole[]): Refused | null {
  if (mixFits(NEWEST_RULES, Math.min(maxSeats, Math.max(minSeats, seats.length)), mix)) return null;
  const needed = seatsNeededFor(NEWEST_RULES, mix);
  return needed === null ? refuse('invalid_setup') : refuse('too_few_for_roles', needed);
}

function switchRole(state: GameState, { role, on }: CommandOf<'switch_role'>): Decision {
  if (state.optionalRoles.includes(role) === on) return refuse('already_done');
  const optionalRoles = OPTIONAL_ROLES.filter((option) =>
    option === role ? on : state.optionalRoles.includes(option),
  );
  return (
    (on ? mixRefusal(state, optionalRoles) : null) ??
    accept({ state: { ...state, optionalRoles }, events: [{ type: 'role_switched', role, on }] })
  );
}
