import { cutAtGrapheme } from '@golare/behavior';
import { UserError } from '@golare/runtime';
import { printable } from '@golare/terminal';

const MAX_QUOTED = 60;

/** A value from the file, short enough for an error's one line. */
export function quoted(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const start = cutAtGrapheme(text, MAX_QUOTED);
  return `"${start}${start === text ? '' : '…'}"`;
}

/** Errors quote the file, so they are cleaned like any other output. */
export function refusal(message: string): UserError {
  return new UserError(printable(message));
}
