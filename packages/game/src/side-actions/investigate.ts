import type { TableSize } from '../editions/rules.ts';
import { tableOf } from '../editions/rules-of.ts';
import type { CommandOf, SeatContext } from '../model/commands.ts';
import { accept, type Decision, type RefusalCode, refuse } from '../model/decision.ts';
import type { GameState, Role } from '../model/state.ts';
import { ROLES } from '../roles.ts';
import { otherSeats, roleOf } from '../table/seats.ts';

export function investigationAccuracy(table: TableSize, role: Role | null): number {
  return role !== null && ROLES[role].investigatesTruly ? 1 : table.investigationAccuracy;
}

export function investigateRefusal(state: GameState, seat: number): RefusalCode | null {
  if (state.investigations.some((own) => own.seat === seat)) return 'investigation_spent';
  // Saved for Sista Chansen, it would be a free answer rather than a gamble during the jobs.
  return state.phase.step === 'last_chance' ? 'jobs_over' : null;
}

/** Answers a /spaning. Every role makes the same draw, so later draws tell nothing either. */
export function investigate(
  state: GameState,
  { target }: CommandOf<'investigate'>,
  { seat, random }: SeatContext,
): Decision {
  const refusal = investigateRefusal(state, seat);
  if (refusal) return refuse(refusal);
  if (!otherSeats(state, seat).includes(target)) return refuse('invalid_target');

  const isTrue = random() < investigationAccuracy(tableOf(state), roleOf(state, seat));
  const saysGolare = ROLES[roleOf(state, target)].looksLikeGolare === isTrue;
  const round = state.rounds.length;
  const investigation = { seat, round, target, saysGolare };
  return accept({
    state: { ...state, investigations: [...state.investigations, investigation] },
    events: [
      { type: 'investigation_answered', secret: true, ...investigation },
      { type: 'investigation_asked', round },
    ],
  });
}
