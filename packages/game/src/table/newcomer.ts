import type { Applicant } from '../model/commands.ts';
import type { RefusalCode } from '../model/decision.ts';
import type { GameState, Seat } from '../model/state.ts';
import { makeLabel, takenLabels } from './labels.ts';
import { coveredSeatOf, seatOf } from './seats.ts';

/** Why a person may take no new seat in this game, or null if they may. */
export function newcomerRefusal(state: GameState, person: Applicant): RefusalCode | null {
  const { userId } = person;
  if (person.isBot) return 'is_bot';
  if (seatOf(state, userId) !== null) return 'already_seated';
  if (coveredSeatOf(state, userId) !== null) return 'seat_covered';
  if (state.formerPlayers.some((former) => former.userId === userId)) return 'former_player';
  return person.unreachable ? 'cannot_dm' : null;
}

/** What a seat has before anything has happened to it. It stays when the seat changes hands. */
export const UNDEALT = { role: null, timesCovered: 0, timesOffered: 0 } as const;

/** The rest of a seat, once a person has sat down in it. */
export function occupant(state: GameState, person: Applicant): Omit<Seat, keyof typeof UNDEALT> {
  return {
    userId: person.userId,
    label: makeLabel(person, takenLabels(state)),
    username: person.username ?? null,
    standIn: false,
    cover: null,
    offered: false,
    missed: 0,
  };
}
