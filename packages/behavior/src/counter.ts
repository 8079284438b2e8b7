import { accusedIn } from './reading/statements/statements.ts';
import {
  type CountedLine,
  type Counter,
  type Reading,
  type Statement,
  type Tally,
  TONES,
  type Tone,
} from './shapes.ts';

export const HOURS_PER_ROUND = 12;
export const QUARTERS_PER_HOUR = 4;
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
  const line = {
    characters: text.length - (text.match(LOW_SURROGATES)?.length ?? 0),
    exclamations: Number(text.includes('!')),
    questions: Number(text.includes('?')),
    reading,
  };
  const counter = countMessage(line, hour, 1);
  counter.firstAt = at;
  counter.lastAt = at;
  return counter;
}

/** The counter that takes back a line which was counted at `hour`. */
export function uncountLine(line: CountedLine, hour: number): Counter {
  return countMessage(line, hour, -1);
}

function countMessage(line: CountedLine, hour: number, amount: 1 | -1): Counter {
  const counter = countTone(line.reading, amount);
  counter.messages = amount;
  counter.characters = amount * line.characters;
  counter.exclamations = amount * line.exclamations;
  counter.questions = amount * line.questions;
  counter.quarters[quarterOf(hour)] = amount;
  for (const { id, weight } of line.reading.mentions) {
    addTo(counter.mentions, id, amount);
    addTo(counter.mentionWeights, id, amount * weight);
  }
  return counter;
}

/**
 * Gives a counted line another tone: its new reading, and the counter that corrects the sums.
 * Without new statements it keeps its own, but for accusations that the tone no longer bears.
 */
export function relabelDelta(
  old: Reading,
  tone: Tone,
  statements: Statement[] | null = null,
): { reading: Reading; delta: Counter } {
  const reading = statements ? restated(old, tone, statements) : retoned(old, tone);
  return { reading, delta: addCounters(countTone(old, -1), countTone(reading, 1)) };
}

function restated(old: Reading, tone: Tone, statements: Statement[]): Reading {
  const target = accusedIn(statements);
  return { ...old, tone: target === null ? tone : 'anklagande', target, statements };
}

function retoned(old: Reading, tone: Tone): Reading {
  if (tone === 'anklagande') return { ...old, tone, target: old.subject };
  const statements = old.statements.filter(({ kind }) => kind !== 'accuses');
  return { ...old, tone, target: null, statements };
}

function addTally(sum: Tally, tally: Tally): void {
  for (const key of Object.keys(tally)) addTo(sum, key, tally[key] ?? 0);
}

function addInto(sum: Counter, counter: Counter): Counter {
  sum.messages += counter.messages;
  sum.characters += counter.characters;
  sum.exclamations += counter.exclamations;
  sum.questions += counter.questions;
  for (const tone of TONES) sum.tones[tone] += counter.tones[tone];
  addTally(sum.quarters, counter.quarters);
  addTally(sum.accuses, counter.accuses);
  addTally(sum.mentions, counter.mentions);
  addTally(sum.mentionWeights, counter.mentionWeights);
  const { firstAt, lastAt } = counter;
  if (firstAt !== undefined) sum.firstAt = Math.min(firstAt, sum.firstAt ?? firstAt);
  if (lastAt !== undefined) sum.lastAt = Math.max(lastAt, sum.lastAt ?? lastAt);
  return sum;
}

/** A new counter; those given are left as they were. */
export function sumCounters(counters: Iterable<Counter>): Counter {
  const sum = emptyCounter();
  for (const counter of counters) addInto(sum, counter);
  return sum;
}

export function addCounters(a: Counter, b: Counter): Counter {
  return sumCounters([a, b]);
}

/** Messages in the quarters of an hour from the one holding `from` to the one holding `to`. */
export function messagesBetween(counter: Counter, from: number, to: number): number {
  let messages = 0;
  for (let quarter = quarterOf(from); quarter <= quarterOf(to); quarter++) {
    messages += counter.quarters[quarter] ?? 0;
  }
  return messages;
}

/** Messages written after the round's day was over. */
export function nightMessages(counter: Counter): number {
  return messagesBetween(counter, HOURS_PER_ROUND, HOURS_PER_ROUND);
}

/** Messages in the quarters that have ended by `hour` of the round's day. Its night is left out. */
export function dayMessagesBy(counter: Counter, hour: number): number {
  const lastEnded = Math.min(hour, HOURS_PER_ROUND) - 1 / QUARTERS_PER_HOUR;
  return lastEnded < 0 ? 0 : messagesBetween(counter, 0, lastEnded);
}
