import type { Counter, Reading, Tally, Tone } from './shapes.ts';

export const HOURS_PER_ROUND = 12;
const QUARTERS_PER_HOUR = 4;
const LOW_SURROGATES = /[\uDC00-\uDFFF]/g;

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

/** Ids such as "constructor" and "__proto__" must not meet what every object inherits. */
function addTo(tally: Tally, key: string, amount: number): void {
  if (Object.hasOwn(tally, key)) tally[key] = (tally[key] ?? 0) + amount;
  else if (key !== '__proto__') tally[key] = amount;
  else
    Object.defineProperty(tally, key, {
      value: amount,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}

/** The part of a counter that follows from a line's tone, added (1) or taken back (-1). */
function countTone({ tone, target }: Reading, amount: 1 | -1): Counter {
  const counter = emptyCounter();
  counter.tones[tone] = amount;
  if (target !== null) addTo(counter.accuses, target, amount);
  return counter;
}

export function countLine({ text, at, hour }: TimedLine, reading: Reading): Counter {
  const counter = countTone(reading, 1);
  counter.messages = 1;
  counter.characters = text.length - (text.match(LOW_SURROGATES)?.length ?? 0);
  counter.exclamations = Number(text.includes('!'));
  counter.questions = Number(text.includes('?'));
  counter.quarters[quarterOf(hour)] = 1;
  for (const { id, weight } of reading.mentions) {
    addTo(counter.mentions, id, 1);
    addTo(counter.mentionWeights, id, weight);
  }
  counter.firstAt = at;
  counter.lastAt = at;
  return counter;
}

/** Gives a counted line another tone: its new reading, and the counter that corrects the sums. */
export function relabelDelta(old: Reading, tone: Tone): { reading: Reading; delta: Counter } {
  const reading = { ...old, tone, target: tone === 'anklagande' ? old.subject : null };
  return { reading, delta: addCounters(countTone(old, -1), countTone(reading, 1)) };
}

function addTallies(a: Tally, b: Tally): Tally {
  const keys = Object.keys(b);
  if (keys.length === 0) return a;
  const sum = { ...a };
  for (const key of keys) addTo(sum, key, b[key] ?? 0);
  return sum;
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
  if (Number.isFinite(firstAt)) {
    sum.firstAt = firstAt;
    sum.lastAt = lastAt;
  }
  return sum;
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
