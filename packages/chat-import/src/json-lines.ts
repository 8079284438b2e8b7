import { cleanChatText, TONES, type Tone } from '@golare/behavior';
import { inputError, quoted } from './input-error.ts';
import type { Fields } from './json-values.ts';
import type { ImportedMessage } from './message.ts';
import { nameKey, textOf } from './names.ts';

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
  from: { wanted: 'a name', read: textOf },
  replyTo: { wanted: "another row's id", read: textOf },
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
      TONES.find((tone) => tone === nameKey(String(value))),
  },
};

type Key = keyof typeof KEYS;

function readKey<K extends Key>(
  row: Fields,
  key: K,
  line: number,
): ReturnType<(typeof KEYS)[K]['read']> | undefined {
  // `fieldsOf` has put the keys in lower case.
  const given = row[key.toLowerCase()];
  if (isAbsent(given)) return undefined;
  const value = KEYS[key].read(given);
  if (value === undefined) {
    throw inputError(`Line ${line}: ${key} is ${quoted(given)}, but must be ${KEYS[key].wanted}.`);
  }
  return value as ReturnType<(typeof KEYS)[K]['read']>;
}

/**
 * Reads one row of JSON Lines. A row with no id gets the one given. A row with no text is kept
 * only as something to answer, and so none of its other keys is checked.
 */
export function readRow(row: Fields, line: number, ordinal: number): ImportedMessage {
  const text = readKey(row, 'text', line);
  const id = typeof row.id === 'string' || typeof row.id === 'number' ? row.id : ordinal;
  const name = text ? readKey(row, 'from', line) : textOf(row.from);
  const sender = name === undefined ? undefined : { id: nameKey(name), name };
  if (!text) return { id: textOf(row.id) ?? '', sender, text: '', at: undefined };
  const seconds = readKey(row, 't', line);
  return {
    id,
    sender,
    text,
    answersId: readKey(row, 'replyTo', line),
    at: seconds === undefined ? undefined : seconds * 1000,
    round: readKey(row, 'round', line),
    label: readKey(row, 'label', line),
    target: row.target === undefined ? undefined : (textOf(row.target) ?? null),
  };
}
