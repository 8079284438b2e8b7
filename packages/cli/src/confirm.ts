import { createInterface } from 'node:readline/promises';
import { UserError } from '@golare/runtime';
import { printable } from '@golare/terminal';

export interface PromptStreams {
  readonly input: NodeJS.ReadableStream & { readonly isTTY?: boolean };
  readonly output: NodeJS.WritableStream;
}

/** Asks before a step that cannot be undone, and throws unless the answer is yes. */
export async function confirm(
  warning: string,
  { input, output }: PromptStreams = { input: process.stdin, output: process.stderr },
): Promise<void> {
  if (!input.isTTY) throw new UserError(`${warning} Add --yes to go ahead.`);
  const lines = createInterface({
    input,
    output,
    prompt: `${printable(warning)} Go ahead? [y/N] `,
  });
  lines.prompt();
  // Ctrl-C and Ctrl-D end the lines without an answer.
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!/^\s*y(es)?\s*$/i.test(value)) throw new UserError('Stopped. Nothing was changed.');
}
