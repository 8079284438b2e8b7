import { mean, sum } from '../arithmetic.ts';
import { HOURS_PER_ROUND } from '../counter.ts';
import type { AnomalyKind } from '../shapes.ts';
import { countsOf, type PlayerCounters } from './player-counters.ts';
import type { AnalysisInput, Anomaly, Severity } from './types.ts';

/** Messages added to both sides of the table's trend, so that a handful cannot set it. */
const TREND_PRIOR = 4;
const SEVERITIES: readonly Severity[] = ['high', 'medium', 'low'];

/** A count in this round, beside the same part of each earlier round that was heard. */
interface Series {
  now: number;
  earlier: number[];
}

interface Evidence {
  own: Series;
  /** The rest of the table, summed. */
  table: Series;
  accusing: number;
  earlierAccusing: number;
  earlierMessages: number;
  /** False when some of this round's chat went unheard, so that silence proves nothing. */
  heard: boolean;
  /** True when the two rounds before this one were heard. */
  unbroken: boolean;
}

/** How much the others write now against before: a short round or a dull day quietens everyone. */
function trend(now: number, before: number): number {
  return (now + TREND_PRIOR) / (before + TREND_PRIOR);
}

function grade(value: number, medium: number, high: number): Severity {
  if (value >= high) return 'high';
  return value >= medium ? 'medium' : 'low';
}

function suddenSilence({ own, table, heard }: Evidence): Severity | null {
  const expected = mean(own.earlier) * Math.min(1, trend(table.now, mean(table.earlier)));
  if (!heard || expected < 3 || own.now > 0.3 * expected) return null;
  return grade(expected - own.now, 5, 10);
}

function aggressionSpike(evidence: Evidence): Severity | null {
  const { own, accusing, earlierAccusing, earlierMessages } = evidence;
  // One line may be misread, so it takes two; a known accuser must also outdo their own rounds.
  const spikes =
    earlierAccusing === 0
      ? accusing >= 2 && accusing >= own.now / 5
      : accusing >= 3 &&
        accusing / own.now >= (2 * earlierAccusing) / earlierMessages &&
        accusing > earlierAccusing / own.earlier.length;
  return spikes ? grade(accusing, 4, 6) : null;
}

function suddenActivity({ own, table }: Evidence): Severity | null {
  const usual = mean(own.earlier);
  const expected = usual * Math.max(1, trend(table.now, mean(table.earlier)));
  if (usual > 2 || own.now < 6 || own.now < 2 * expected) return null;
  return grade(own.now, 9, 13);
}

function fading({ own, table, heard, unbroken }: Evidence): Severity | null {
  const [first = 0, second = 0] = own.earlier.slice(-2);
  if (!heard || !unbroken || first <= second || second <= own.now) return null;
  const expected = first * Math.min(1, trend(table.now, table.earlier.at(-2) ?? 0));
  if (own.now > 0.7 * expected || expected - own.now < 2) return null;
  return grade(expected - own.now, 8, 16);
}

/** The whole table's messages by this hour of each round, indexed by round. */
export function tablePace(
  everyone: PlayerCounters[],
  { round: last, hour }: AnalysisInput,
): number[] {
  return Array.from({ length: last + 1 }, (_, round) =>
    sum(
      everyone.map((counters) =>
        round === last ? counters.current.messages : countsOf(counters, { round, hour }).messages,
      ),
    ),
  );
}

function gatherEvidence(
  counters: PlayerCounters,
  pace: number[],
  input: AnalysisInput,
): Evidence | null {
  const rounds = counters.heardRounds.filter((round) => round < input.round);
  if (rounds.length === 0) return null;
  const now = counters.current.messages;
  const earlier = rounds.map((round) => countsOf(counters, { round, hour: input.hour }).messages);
  const whole = rounds.map((round) => countsOf(counters, { round, hour: HOURS_PER_ROUND }));
  return {
    own: { now, earlier },
    table: {
      now: (pace[input.round] ?? 0) - now,
      earlier: rounds.map((round, at) => (pace[round] ?? 0) - (earlier[at] ?? 0)),
    },
    accusing: counters.current.tones.anklagande,
    earlierAccusing: sum(whole.map(({ accusing }) => accusing)),
    earlierMessages: sum(whole.map(({ messages }) => messages)),
    heard: counters.heardRounds.includes(input.round),
    unbroken: rounds.at(-2) === input.round - 2,
  };
}

/** How this round differs from the player's own earlier ones, the most severe first. */
export function findAnomalies(
  counters: PlayerCounters,
  pace: number[],
  input: AnalysisInput,
): Anomaly[] {
  const evidence = gatherEvidence(counters, pace, input);
  if (!evidence) return [];
  const silence = suddenSilence(evidence);
  const found: [AnomalyKind, Severity | null][] = [
    ['plötsligt tyst', silence],
    ['aggressionstopp', aggressionSpike(evidence)],
    ['plötsligt aktiv', suddenActivity(evidence)],
    ['blir tystare', silence ? null : fading(evidence)],
  ];
  return found
    .flatMap(([kind, severity]) => (severity ? [{ kind, severity }] : []))
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
