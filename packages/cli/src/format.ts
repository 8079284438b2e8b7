import type { DatabaseSettings } from '@golare/runtime';

/** The invisible marks that keep a name's direction to itself in Telegram. */
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;

export function dollars(usd: number, decimals = 4): string {
  return `$${usd.toFixed(decimals)}`;
}

export function percent(share: number, decimals = 0): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withoutDirectionMarks(text: string): string {
  return text.replace(DIRECTION_MARKS, '');
}

export function databaseName(database: DatabaseSettings): string {
  if (database.kind === 'embedded') return `the embedded database in ${database.dataDir}`;
  return database.kind === 'postgres' ? 'Postgres' : 'Supabase';
}
