import { mean, sum } from '../arithmetic.ts';
import { HOURS_PER_ROUND, nightMessages, QUARTERS_PER_HOUR } from '../counter.ts';
import type { AnomalyKind } from '../shapes.ts';
import { countsOf, likeForLike, type PlayerCounters } from './player-counters.ts';
import { excuseOf, hasOnlyLines } from './presence.ts';
import type { AnalysisInput, Anomaly, Severity } from './types.ts';

/** Messages added to both sides of the table's trend, so that a handful cannot set it. */
const TREND_PRIOR = 4;
const SEVERITIES: readonly Severity[] = ['high', 'medium', 'low'];

/** A count for this day and the night before it, beside the same hours of earlier heard rounds. */
interface Series {
  now: number;
  earlier: number[];
}

interface Evidence {
  own: Series;
  /** The mean of `own.earlier`, with the quarter of an hour that is under way counted too. */
  usualAtMost: number;
  /** The rest of the table, summed. */
  table: Series;
  /** Written since this round's day ended. It is compared with other nights tomorrow. */
  tonight: number;
  /** These four count whole rounds. */
  messages: number;
  accusing: number;
  earlierAccusing: number;
  earlierMessages: number;
  /** True when writing little in this round proves nothing. */
  excused: boolean;
  /** False when the player has also shown up without lines, or been away. */
  onlyLines: boolean;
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

function suddenSilence({ own, table, tonight, excused }: Evidence): Severity | null {
  const expected = mean(own.earlier) * Math.min(1, trend(table.now, mean(table.earlier)));
  if (excused || expected < 3 || own.now + tonight > 0.3 * expected) return null;
  return grade(expected - own.now, 5, 10);
}

function aggressionSpike(evidence: Evidence): Severity | null {
  const { own, messages, accusing, earlierAccusing, earlierMessages } = evidence;
  // One line may be misread, so it takes two; a known accuser must also outdo their own rounds.
  const spikes =
    earlierAccusing === 0
      ? accusing >= 2 && accusing >= messages / 5
      : accusing >= 3 &&
        accusing / messages >= (2 * earlierAccusing) / earlierMessages &&
        accusing > earlierAccusing / own.earlier.length;
  return spikes ? grade(accusing, 4, 6) : null;
}

function suddenActivity({ own, usualAtMost: usual, table, onlyLines }: Evidence): Severity | null {
  const expected = usual * Math.max(1, trend(table.now, mean(table.earlier)));
  if (!onlyLines || usual > 2 || own.now < 6 || own.now < 2 * expected) return null;
  return grade(own.now, 9, 13);
}

function fading({ own, table, tonight, excused, unbroken }: Evidence): Severity | null {
  const [first = 0, second = 0] = own.earlier.slice(-2);
  if (excused || !unbroken || first <= second || second <= own.now + tonight) return null;
  const expected = first * Math.min(1, trend(table.now, table.earlier.at(-2) ?? 0));
  if (own.now > 0.7 * expected || expected - own.now < 2) return null;
  return grade(expected - own.now, 8, 16);
}

function gatherEvidence(
  counters: PlayerCounters,
  everyone: PlayerCounters[],
  input: AnalysisInput,
): Evidence | null {
  const rounds = counters.heardRounds.filter((round) => round < input.round);
  if (rounds.length === 0) return null;
  const seriesOf = (players: PlayerCounters[]): Series => {
    const earlier = players.map((each) => likeForLike(each, rounds, input.hour));
    // All of today counts, since a line's hour can run ahead of a clock that a pause has set back.
    const now = players.map((each) => likeForLike(each, [...rounds, input.round], HOURS_PER_ROUND));
    return {
      now: sum(now.map((counts) => counts.at(-1) ?? 0)),
      earlier: rounds.map((_, at) => sum(earlier.map((counts) => counts[at] ?? 0))),
    };
  };
  const { current } = counters;
  const whole = rounds.map((round) => countsOf(counters, { round, hour: HOURS_PER_ROUND }));
  return {
    own: seriesOf([counters]),
    usualAtMost: mean(likeForLike(counters, rounds, input.hour + 1 / QUARTERS_PER_HOUR)),
    table: seriesOf(everyone.filter((other) => other !== counters)),
    tonight: nightMessages(current),
    messages: current.messages,
    accusing: current.tones.anklagande,
    earlierAccusing: sum(whole.map(({ accusing }) => accusing)),
    earlierMessages: sum(whole.map(({ messages }) => messages)),
    excused: excuseOf(counters, input) !== null,
    onlyLines: hasOnlyLines(counters, input),
    unbroken: rounds.at(-2) === input.round - 2,
  };
}

/** How this round differs from the player's own earlier ones, the most severe first. */
export function findAnomalies(
  counters: PlayerCounters,
  everyone: PlayerCounters[],
  input: AnalysisInput,
): Anomaly[] {
  const evidence = gatherEvidence(counters, everyone, input);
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
