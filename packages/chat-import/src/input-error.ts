import { cutAtGrapheme } from '@golare/behavior';
import { UserError } from '@golare/runtime';
import { printable } from '@golare/terminal';

const MAX_QUOTED = 60;

/** Quotes a value from the file, cut to fit on an error's one line. */
export function quoted(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const start = cutAtGrapheme(text, MAX_QUOTED);
  return `"${start}${start === text ? '' : '…'}"`;
}

/** Creates the error for a bad file or option. It may quote them, so it is made printable. */
export function inputError(message: string): UserError {
  return new UserError(printable(message));
}
