import type { Tone } from '@golare/behavior';

export interface Sender {
  /** Tells two Saras apart, where the file can. */
  id: string;
  name: string;
}

/** A message from either kind of file. */
export interface Message {
  id: string | number;
  sender: Sender | undefined;
  /** Cleaned as the gateway would, and empty for a photo with no caption. */
  text: string;
  /** Milliseconds, on a clock whose days are the file's calendar days. */
  at: number | undefined;
  round?: number | undefined;
  forwarded?: boolean;
  /** Sender ids. */
  replyTo?: string | undefined;
  mentions?: string[] | undefined;
  label?: Tone | undefined;
  /** The name of whom the label says is accused. Null is nobody; undefined is not stated. */
  target?: string | null | undefined;
}

/** A name as it is shown, from a value that may be anything. */
export function nameOf(value: unknown): string | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  return String(value).normalize().trim() || undefined;
}

/** A name as it is compared. */
export const folded = (name: string): string => name.normalize().trim().toLowerCase();
