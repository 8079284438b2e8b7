import { HOURS_PER_ROUND, messagesBetween, sumCounters } from '../counter.ts';
import type { Counter } from '../shapes.ts';
import type { PlayerCounters } from './player-counters.ts';
import type { AnalysisInput, Mood } from './types.ts';

function moodKind({ messages, tones }: Counter, signs: number): Mood['kind'] {
  if (messages + signs < 3) return 'quiet';
  if (tones.anklagande >= 2 && tones.anklagande >= messages / 4) return 'tense';
  const uneasy = tones.anklagande + tones.defensiv;
  if (uneasy >= 2 && uneasy >= messages / 4) return 'nervous';
  // A sign stands for any number of voice notes and reactions, so three players make a crowd.
  return messages + signs < 5 && signs < 3 ? 'quiet' : 'friendly';
}

function energyOf(messagesPerPlayerAndDay: number): Mood['energy'] {
  if (messagesPerPlayerAndDay >= 7) return 'high';
  return messagesPerPlayerAndDay >= 3 ? 'medium' : 'low';
}

/** The table's mood in this round so far. */
export function readMood(everyone: PlayerCounters[], input: AnalysisInput): Mood {
  const { hour, now } = input;
  const round = sumCounters(everyone.map(({ current }) => current));
  const signs = [
    ...everyone.flatMap(({ player }) => player.signs ?? []),
    ...(input.anonymous ?? []),
  ];
  const signsToday = signs.filter((sign) => sign.round === input.round);
  const signsLastHour = signsToday.filter(({ at }) => input.hoursBetween(at, now) <= 1);
  const kind = moodKind(round, signsToday.length);
  // The first hours are too few to project a whole day from.
  const partOfDay = Math.max(hour / HOURS_PER_ROUND, 0.5);
  return {
    kind,
    energy: kind === 'quiet' ? 'low' : energyOf(round.messages / everyone.length / partOfDay),
    messagesLastHour: messagesBetween(round, hour - 1, HOURS_PER_ROUND) + signsLastHour.length,
  };
}
