import { HOURS_PER_ROUND, messagesBetween, sumCounters } from '../counter.ts';
import type { Counter } from '../shapes.ts';
import type { PlayerCounters } from './player-counters.ts';
import type { Mood } from './types.ts';

function moodKind({ messages, tones }: Counter): Mood['kind'] {
  if (messages < 3) return 'quiet';
  if (tones.anklagande >= 2 && tones.anklagande >= messages / 4) return 'tense';
  const uneasy = tones.anklagande + tones.defensiv;
  if (uneasy >= 2 && uneasy >= messages / 4) return 'nervous';
  return messages < 5 ? 'quiet' : 'friendly';
}

function energyOf(messagesPerPlayerAndDay: number): Mood['energy'] {
  if (messagesPerPlayerAndDay >= 7) return 'high';
  return messagesPerPlayerAndDay >= 3 ? 'medium' : 'low';
}

/** The table's mood in this round so far. */
export function readMood(everyone: PlayerCounters[], hour: number): Mood {
  const round = sumCounters(everyone.map(({ current }) => current));
  const kind = moodKind(round);
  // The first hours are too few to project a whole day from.
  const partOfDay = Math.max(hour / HOURS_PER_ROUND, 0.5);
  return {
    kind,
    energy: kind === 'quiet' ? 'low' : energyOf(round.messages / everyone.length / partOfDay),
    messagesLastHour: messagesBetween(round, hour - 1, HOURS_PER_ROUND),
  };
}
