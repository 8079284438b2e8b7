import type { Counter, Reading, Tally, Tone } from './shapes.ts';

export const HOURS_PER_ROUND = 12;
const QUARTERS_PER_HOUR = 4;

export interface TimedLine {
  text: string;
  /** Epoch milliseconds. */
  at: number;
  /** Game hours into the round's day, 0 to 12. */
  hour: number;
}

export function emptyCounter(): Counter {
  return {
    messages: 0,
    characters: 0,
    exclamations: 0,
    questions: 0,
    tones: { anklagande: 0, defensiv: 0, kaotisk: 0, neutral: 0 },
    quarters: {},
    accuses: {},
    mentions: {},
    mentionWeights: {},
  };
}

function quarterOf(hour: number): number {
  return Math.floor(Math.min(Math.max(hour || 0, 0), HOURS_PER_ROUND) * QUARTERS_PER_HOUR);
}

/** The part of a counter that follows from a line's tone, added (1) or taken back (-1). */
function countTone({ tone, target }: Reading, amount: 1 | -1): Counter {
  const counter = emptyCounter();
  counter.tones[tone] = amount;
  if (target !== null) counter.accuses = { [target]: amount };
  return counter;
}

export function countLine({ text, at, hour }: TimedLine, reading: Reading): Counter {
  return {
    ...countTone(reading, 1),
    messages: 1,
    characters: [...text].length,
    exclamations: Number(text.includes('!')),
    questions: Number(text.includes('?')),
    quarters: { [quarterOf(hour)]: 1 },
    mentions: Object.fromEntries(reading.mentions.map(({ id }) => [id, 1])),
    mentionWeights: Object.fromEntries(reading.mentions.map(({ id, weight }) => [id, weight])),
    firstAt: at,
    lastAt: at,
  };
}

/** Gives a counted line another tone: its new reading, and the counter that corrects the sums. */
export function relabelDelta(old: Reading, tone: Tone): { reading: Reading; delta: Counter } {
  const reading = { ...old, tone, target: tone === 'anklagande' ? old.subject : null };
  return { reading, delta: addCounters(countTone(old, -1), countTone(reading, 1)) };
}

function addTallies(a: Tally, b: Tally): Tally {
  // A Map, because an id such as "__proto__" cannot be assigned to a plain object.
  const sum = new Map(Object.entries(a));
  for (const [key, amount] of Object.entries(b)) sum.set(key, (sum.get(key) ?? 0) + amount);
  return Object.fromEntries(sum);
}

export function addCounters(a: Counter, b: Counter): Counter {
  const sum: Counter = {
    messages: a.messages + b.messages,
    characters: a.characters + b.characters,
    exclamations: a.exclamations + b.exclamations,
    questions: a.questions + b.questions,
    tones: {
      anklagande: a.tones.anklagande + b.tones.anklagande,
      defensiv: a.tones.defensiv + b.tones.defensiv,
      kaotisk: a.tones.kaotisk + b.tones.kaotisk,
      neutral: a.tones.neutral + b.tones.neutral,
    },
    quarters: addTallies(a.quarters, b.quarters),
    accuses: addTallies(a.accuses, b.accuses),
    mentions: addTallies(a.mentions, b.mentions),
    mentionWeights: addTallies(a.mentionWeights, b.mentionWeights),
  };
  const firstAt = Math.min(a.firstAt ?? Infinity, b.firstAt ?? Infinity);
  const lastAt = Math.max(a.lastAt ?? -Infinity, b.lastAt ?? -Infinity);
  return Number.isFinite(firstAt) ? { ...sum, firstAt, lastAt } : sum;
}

export function sumCounters(counters: Iterable<Counter>): Counter {
  return [...counters].reduce(addCounters, emptyCounter());
}

/** Messages in the quarters of an hour from the one holding `from` to the one holding `to`. */
export function messagesBetween(counter: Counter, from: number, to: number): number {
  let messages = 0;
  for (let quarter = quarterOf(from); quarter <= quarterOf(to); quarter++) {
    messages += counter.quarters[quarter] ?? 0;
  }
  return messages;
}
