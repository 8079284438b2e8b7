import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { reasonOf, UserError } from '@golare/runtime';

/** Far over any row. It keeps the wrong file from filling the memory. */
const LONGEST_LINE = 2 ** 24;

/**
 * A file's lines as bytes, each with its newline. Reading stops at a line that has none, or is too
 * long. `readline` would not do: it also splits at characters that a name may hold.
 */
export async function* readLines(file: string): AsyncGenerator<Buffer, undefined> {
  let rest: Buffer = Buffer.alloc(0);
  try {
    // A restore reads its file twice, which a pipe does not allow.
    if (!(await stat(file)).isFile()) throw new Error('it is not a regular file');
    for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 20 })) {
      rest = Buffer.concat([rest, chunk]);
      for (let end = rest.indexOf(0x0a); end >= 0; end = rest.indexOf(0x0a)) {
        yield rest.subarray(0, end + 1);
        rest = rest.subarray(end + 1);
      }
      if (rest.length > LONGEST_LINE) break;
    }
  } catch (error) {
    throw new UserError(`Cannot read ${file} (${reasonOf(error)}). Check the path.`);
  }
  if (rest.length > 0) yield rest;
}
