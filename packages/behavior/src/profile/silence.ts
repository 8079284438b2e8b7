import { HOURS_PER_ROUND } from '../counter.ts';
import type { PlayerCounters } from './player-counters.ts';
import type { AnalysisInput } from './types.ts';

const LONG_SILENCE_HOURS = 6;

/** Game hours since the player's last word, leaving out the lobby and what went unheard. */
function provenSilence({ player, total }: PlayerCounters, input: AnalysisInput): number {
  const since = Math.max(total.lastAt ?? -Infinity, player.heardSince);
  const unheard = (input.unheardRounds ?? []).filter((round) => round <= input.round);
  const roundsInEarshot = input.round - Math.max(0, ...unheard);
  const hoursInEarshot = (roundsInEarshot - 1) * HOURS_PER_ROUND + input.hour;
  return Math.min(input.hoursBetween(since, input.now), hoursInEarshot);
}

/** Six game hours without a word, while someone else has kept talking. */
export function isLongSilent(
  counters: PlayerCounters,
  all: PlayerCounters[],
  input: AnalysisInput,
): boolean {
  if (provenSilence(counters, input) < LONG_SILENCE_HOURS) return false;
  // An hour's margin, or whoever fell silent a moment before the rest would be singled out.
  return all.some(
    ({ total }) =>
      total.lastAt !== undefined &&
      input.hoursBetween(total.lastAt, input.now) <= LONG_SILENCE_HOURS - 1,
  );
}
