import { dayMessagesBy, HOURS_PER_ROUND } from '../counter.ts';
import type { PlayerCounters } from './player-counters.ts';
import type { AnalysisInput, Excuse, Moment } from './types.ts';

const LONG_SILENCE_HOURS = 6;
/** Lines this soon after saying that one is away are goodbyes, and no return. */
const GOODBYE_HOURS = 1;

/** A player's own signs of life, and the anonymous ones, since any of those may be theirs. */
function possibleSigns({ player }: PlayerCounters, input: AnalysisInput): Moment[] {
  return [...(player.signs ?? []), ...(input.anonymous ?? [])].filter(
    ({ round }) => round <= input.round,
  );
}

/** Someone is away in the round that they say so, in the next, and on until they write again. */
function isAway({ player, total }: PlayerCounters, input: AnalysisInput): boolean {
  const { away } = player;
  if (!away) return false;
  const hasReturned = input.hoursBetween(away.at, total.lastAt ?? away.at) >= GOODBYE_HOURS;
  return input.round <= away.round + 1 || !hasReturned;
}

export function excuseOf(counters: PlayerCounters, input: AnalysisInput): Excuse | null {
  const isNow = ({ round }: Moment): boolean => round === input.round;
  if (counters.player.signs?.some(isNow)) return 'present';
  if (isAway(counters, input)) return 'away';
  const wasHeard = input.round === 0 || counters.heardRounds.includes(input.round);
  return wasHeard && !input.anonymous?.some(isNow) ? null : 'unheard';
}

/** Whether a player's lines are all that they have done in the chat, or meant to. */
export function hasOnlyLines(counters: PlayerCounters, input: AnalysisInput): boolean {
  return !counters.player.away && possibleSigns(counters, input).length === 0;
}

/** Not a word or a sign in the whole game, all of which was heard. */
export function hasNeverSpoken(counters: PlayerCounters, input: AnalysisInput): boolean {
  const wasAllHeard = counters.heardRounds.length === input.round && !input.unheardRounds?.length;
  return counters.total.messages === 0 && wasAllHeard && hasOnlyLines(counters, input);
}

/** Game hours since the player's last word or sign, leaving out the lobby and what went unheard. */
function provenSilence(counters: PlayerCounters, input: AnalysisInput): number {
  const since = Math.max(
    counters.total.lastAt ?? -Infinity,
    counters.player.heardSince,
    ...possibleSigns(counters, input).map(({ at }) => at),
  );
  const unheard = (input.unheardRounds ?? []).filter((round) => round <= input.round);
  const roundsInEarshot = input.round - Math.max(0, ...unheard);
  const hoursInEarshot = (roundsInEarshot - 1) * HOURS_PER_ROUND + input.hour;
  return Math.min(input.hoursBetween(since, input.now), hoursInEarshot);
}

/** Whether the player showed up in the last round, but only later in the day than it is now. */
function keepsLateHours({ rounds, player }: PlayerCounters, input: AnalysisInput): boolean {
  // A sign's hour is not kept, so one from the last round may have come at any time of day.
  if (player.signs?.some(({ round }) => round === input.round - 1)) return true;
  const last = input.round > 1 ? rounds.get(input.round - 1) : undefined;
  if (!last || last.messages === 0) return false;
  return dayMessagesBy(last, input.hour) === 0;
}

/** Six game hours without a word or a sign, while someone else has kept talking. */
export function isLongSilent(
  counters: PlayerCounters,
  all: PlayerCounters[],
  input: AnalysisInput,
): boolean {
  const excuse = excuseOf(counters, input);
  if (excuse === 'present' || excuse === 'away' || keepsLateHours(counters, input)) return false;
  if (provenSilence(counters, input) < LONG_SILENCE_HOURS) return false;
  // An hour's margin, or whoever fell silent a moment before the rest would be singled out.
  return all.some(
    ({ total }) =>
      total.lastAt !== undefined &&
      input.hoursBetween(total.lastAt, input.now) <= LONG_SILENCE_HOURS - 1,
  );
}
