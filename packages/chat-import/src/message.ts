import type { Tone } from '@golare/behavior';

export interface Sender {
  /** The id tells two senders of one name apart, if the file has ids. */
  id: string;
  name: string;
}

/** A message from either kind of file. */
export interface ImportedMessage {
  id: string | number;
  sender: Sender | undefined;
  /** The text is cleaned as the gateway cleans it. It is empty for a photo with no caption. */
  text: string;
  /** The time is in milliseconds, shifted so that its UTC days are the file's calendar days. */
  at: number | undefined;
  round?: number | undefined;
  forwarded?: boolean;
  /** The ids of the senders that the message mentions. */
  replyTo?: string | undefined;
  mentions?: string[] | undefined;
  label?: Tone | undefined;
  /** The accused, as the file labels it. Null means nobody, and undefined that it does not say. */
  target?: string | null | undefined;
}

/** Turns any value into a name that is safe to show. */
export function nameOf(value: unknown): string | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  return String(value).normalize().trim() || undefined;
}

/** Normalises a name for comparing. */
export const folded = (name: string): string => name.normalize().trim().toLowerCase();
