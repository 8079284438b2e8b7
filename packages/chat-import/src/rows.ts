import { cleanChatText, TONES, type Tone } from '@golare/behavior';
import type { Fields } from './json-values.ts';
import { folded, type ImportedMessage, nameOf } from './message.ts';
import { quoted, refusal } from './refusal.ts';

/** Seconds past this are beyond the year 5000, and so most likely milliseconds. */
const MAX_SECONDS = 1e11;

const isAbsent = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '');

const numberOf = (value: unknown): number =>
  typeof value === 'number' || typeof value === 'string' ? Number(value) : Number.NaN;

/** What each checked key must hold, and its value if it does. */
const KEYS = {
  text: {
    wanted: 'a string',
    read: (value: unknown): string | undefined =>
      typeof value === 'object' ? undefined : cleanChatText(String(value)),
  },
  from: { wanted: 'a name', read: nameOf },
  round: {
    wanted: 'a whole number from 0',
    read: (value: unknown): number | undefined =>
      [numberOf(value)].find((round) => Number.isSafeInteger(round) && round >= 0),
  },
  t: {
    wanted: 'a number of seconds',
    read: (value: unknown): number | undefined =>
      [numberOf(value)].find((seconds) => Math.abs(seconds) < MAX_SECONDS),
  },
  label: {
    wanted: `one of ${TONES.join(', ')}`,
    read: (value: unknown): Tone | undefined =>
      TONES.find((tone) => tone === folded(String(value))),
  },
};

type Key = keyof typeof KEYS;

function readKey<K extends Key>(
  row: Fields,
  key: K,
  line: number,
): ReturnType<(typeof KEYS)[K]['read']> | undefined {
  if (isAbsent(row[key])) return undefined;
  const value = KEYS[key].read(row[key]);
  if (value === undefined) {
    throw refusal(`Line ${line}: ${key} is ${quoted(row[key])}, but must be ${KEYS[key].wanted}.`);
  }
  return value as ReturnType<(typeof KEYS)[K]['read']>;
}

/** Reads one row of JSON Lines, unless it has no text. A row with no id gets the one given. */
export function readRow(row: Fields, line: number, ordinal: number): ImportedMessage | undefined {
  const text = readKey(row, 'text', line);
  if (!text) return undefined;
  const name = readKey(row, 'from', line);
  const seconds = readKey(row, 't', line);
  return {
    id: typeof row.id === 'string' || typeof row.id === 'number' ? row.id : ordinal,
    sender: name === undefined ? undefined : { id: folded(name), name },
    text,
    at: seconds === undefined ? undefined : seconds * 1000,
    round: readKey(row, 'round', line),
    label: readKey(row, 'label', line),
    target: row.target === undefined ? undefined : (nameOf(row.target) ?? null),
  };
}
