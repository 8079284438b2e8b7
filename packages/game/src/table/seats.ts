import type { Actor, Authority } from '../model/commands.ts';
import { type Refused, refuse } from '../model/decision.ts';
import type { SecretEvent } from '../model/events.ts';
import type { GameState, Role, Seat } from '../model/state.ts';
import { ROLES } from '../roles.ts';

export function seatsWhere(
  state: GameState,
  matches: (seat: Seat, index: number) => boolean,
): number[] {
  const found: number[] = [];
  state.seats.forEach((seat, index) => {
    if (matches(seat, index)) found.push(index);
  });
  return found;
}

export function otherSeats(state: GameState, seat: number): number[] {
  return seatsWhere(state, (_, index) => index !== seat);
}

export function seatAt(state: GameState, seat: number): Seat {
  const found = state.seats[seat];
  if (!found) throw new RangeError(`This game has no seat ${seat}`);
  return found;
}

export function updateSeat(state: GameState, seat: number, patch: Partial<Seat>): GameState {
  return { ...state, seats: state.seats.with(seat, { ...seatAt(state, seat), ...patch }) };
}

function findSeat(state: GameState, userId: number, standIn: boolean): number | null {
  const index = state.seats.findIndex((seat) => seat.userId === userId && seat.standIn === standIn);
  return index < 0 ? null : index;
}

/** The seat that a person plays now. Null while a stand-in covers for them. */
export function seatOf(state: GameState, userId: number): number | null {
  return findSeat(state, userId, false);
}

/** The seat that a stand-in keeps for a person, who may take it back. */
export function coveredSeatOf(state: GameState, userId: number): number | null {
  return findSeat(state, userId, true);
}

/** Who may be told a seat's secrets: nobody, while a stand-in plays it. */
export function recipientOf(state: GameState, seat: number): number | null {
  const { userId, standIn } = seatAt(state, seat);
  return standIn ? null : userId;
}

/** The seat that an actor may move for. A seat is a person's or a stand-in's, never both. */
export function actingSeat(state: GameState, actor: Actor): { ok: true; seat: number } | Refused {
  if ('standIn' in actor) {
    const seat = actor.standIn;
    return state.seats[seat]?.standIn ? { ok: true, seat } : refuse('not_stand_in');
  }
  const seat = seatOf(state, actor.userId);
  if (seat !== null) return { ok: true, seat };
  return refuse(coveredSeatOf(state, actor.userId) === null ? 'not_seated' : 'seat_covered');
}

export function mayHost(state: GameState, { userId, isAdmin }: Authority): boolean {
  if (isAdmin) return true;
  return typeof userId === 'number' && userId === (state.host ?? state.openedBy);
}

export function roleOf(state: GameState, seat: number): Role {
  const { role } = seatAt(state, seat);
  if (role === null) throw new RangeError('Roles are dealt when the game starts');
  return role;
}

/** The other Golare that a seat's role lets it know. Empty in the lobby. */
export function fellowGolareOf(state: GameState, seat: number): number[] {
  const { role } = seatAt(state, seat);
  if (role === null || !ROLES[role].knowsGolare) return [];
  return otherSeats(state, seat).filter((other) => ROLES[roleOf(state, other)].knownAsGolare);
}

/** Högra Hand's seat in a game that has been dealt. */
export function hograHandOf(state: GameState): number {
  return state.seats.findIndex(({ role }) => role !== null && ROLES[role].getsTipOff);
}

/** The event that tells a seat its role. */
export function roleDealt(state: GameState, seat: number): SecretEvent {
  const fellowGolare = fellowGolareOf(state, seat);
  return { type: 'role_dealt', secret: true, seat, role: roleOf(state, seat), fellowGolare };
}
