import { countLine, sumCounters } from './counter.ts';
import type { AnalysisInput, RoundCounter } from './profile/types.ts';
import type { Reading, RosterEntry, Tone } from './shapes.ts';

export const HOUR = 3_600_000;

export const PEOPLE: RosterEntry[] = [
  { id: 'sara', name: 'Sara', username: 'saraaa' },
  { id: 'ali', name: 'Ali' },
  { id: 'linnea', name: 'Linnéa Berg', username: 'linnea99' },
  { id: 'kevin', name: 'Kevin', username: 'kevv' },
];

export interface Spell {
  round: number;
  count: number;
  tone?: Tone;
  /** Whom each line names. */
  at?: string;
  hour?: number;
}

/** A game's clock with no nights: round 1 starts at zero, and each lasts twelve hours. */
export const timeOf = (round: number, hour: number): number => ((round - 1) * 12 + hour) * HOUR;

export function wrote(playerId: string, spell: Spell): RoundCounter {
  const { round, count, tone = 'neutral', at = null, hour = 1 } = spell;
  const reading: Reading = {
    tone,
    subject: at,
    statements: [],
    toGuzman: false,
    target: tone === 'anklagande' ? at : null,
    mentions: at === null ? [] : [{ id: at, weight: 1 }],
  };
  const line = countLine({ text: 'hej på er', at: timeOf(round, hour), hour }, reading);
  return { playerId, round, counter: sumCounters(Array.from({ length: count }, () => line)) };
}

/** A player's message counts in rounds 1, 2, 3 and so on. */
export function wroteEachRound(playerId: string, counts: number[]): RoundCounter[] {
  return counts.map((count, at) => wrote(playerId, { round: at + 1, count }));
}

/** The table at the reveal of its latest round, unless told otherwise. */
export function tableOf(
  counters: RoundCounter[],
  changes: Partial<AnalysisInput> = {},
): AnalysisInput {
  const { round = Math.max(1, ...counters.map((each) => each.round)), hour = 12 } = changes;
  return {
    players: PEOPLE.map((person) => ({ ...person, heardSince: timeOf(0, 0) })),
    counters,
    round,
    hour,
    now: timeOf(round, hour),
    hoursBetween: (from, to) => (to - from) / HOUR,
    ...changes,
  };
}
