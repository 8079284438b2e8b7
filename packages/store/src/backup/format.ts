import { createHash } from 'node:crypto';
import { UserError } from '@golare/runtime';
import { z } from 'zod';
import { SCHEMA_VERSION } from '../migrations.ts';
import { type Contents, contentsSchema, PAGE_BYTES, type Page } from '../operations/backup.ts';
import { readLines } from './read-lines.ts';

// A backup is JSON Lines: a header, the rows of each table in the header's order, and a checksum.

export const FORMAT_VERSION = 1;

/** All that a later format is sure to keep. */
const labelSchema = z.object({ golare: z.literal('backup'), format: z.int().min(1) });
const headerSchema = z.object({
  ...labelSchema.shape,
  schema: z.int().min(1),
  createdAt: z.string(),
  ...contentsSchema.shape,
});
export type Header = z.infer<typeof headerSchema>;

export function headerOf({ tables, sequences }: Contents, now: Date): Header {
  const versions = { format: FORMAT_VERSION, schema: SCHEMA_VERSION };
  return { golare: 'backup', ...versions, createdAt: now.toISOString(), tables, sequences };
}

/** The text of a backup file, in pieces. */
export async function* encode(header: Header, pages: AsyncIterable<string>): AsyncIterable<string> {
  const hash = createHash('sha256');
  const hashed = (lines: string): string => {
    hash.update(lines).update('\n');
    return `${lines}\n`;
  };
  yield hashed(JSON.stringify(header));
  for await (const page of pages) yield hashed(page);
  yield trailerOf(hash.digest('hex'));
}

function trailerOf(sha256: string): string {
  return `${JSON.stringify({ sha256 })}\n`;
}

function damaged(file: string, why: string): UserError {
  return new UserError(`${file} is damaged: ${why}. Use another backup, or copy this one again.`);
}

function parseJson(line: Buffer | undefined): unknown {
  try {
    return JSON.parse(String(line));
  } catch {
    return undefined;
  }
}

function parseHeader(file: string, line: Buffer | undefined): Header {
  const json = parseJson(line);
  const label = labelSchema.safeParse(json).data;
  if (!label) {
    throw new UserError(
      `${file} is not a Golare backup, or its first line is damaged. Give a file that \`golare backup\` wrote.`,
    );
  }
  const newer = (what: string, version: number, known: number): UserError =>
    new UserError(
      `${file} is from a newer Golare: it has ${what} ${version}, and this one knows up to ${known}. Upgrade Golare.`,
    );
  if (label.format > FORMAT_VERSION) throw newer('format', label.format, FORMAT_VERSION);
  const header = headerSchema.safeParse(json).data;
  if (!header) throw damaged(file, 'its header is incomplete');
  if (header.schema > SCHEMA_VERSION) throw newer('schema', header.schema, SCHEMA_VERSION);
  return header;
}

/** Hands over a backup's rows. It throws if the file is not whole, which only its end can show. */
export async function decode(file: string, take?: (page: Page) => Promise<void>): Promise<Header> {
  const lines = readLines(file);
  const hash = createHash('sha256');
  async function nextLine(): Promise<Buffer> {
    const { value } = await lines.next();
    if (value?.at(-1) !== 0x0a) throw damaged(file, 'it is cut off');
    return value;
  }

  try {
    const { value: first } = await lines.next();
    const header = parseHeader(file, first);
    hash.update(first ?? '');
    for (const { name, rows } of header.tables) {
      for (let left = rows; left > 0; ) {
        const page = await gather(nextLine, left);
        const bytes = Buffer.concat(page);
        left -= page.length;
        hash.update(bytes);
        await take?.({ table: name, rows: page.length, lines: bytes.toString().trimEnd() });
      }
    }
    if (String(await nextLine()) !== trailerOf(hash.digest('hex'))) {
      throw damaged(file, 'its checksum does not match');
    }
    if (!(await lines.next()).done) throw damaged(file, 'it goes on after its checksum');
    return header;
  } finally {
    await lines.return(undefined);
  }
}

async function gather(nextLine: () => Promise<Buffer>, mostRows: number): Promise<Buffer[]> {
  const page: Buffer[] = [];
  for (let bytes = 0; page.length < mostRows && bytes < PAGE_BYTES; ) {
    const line = await nextLine();
    page.push(line);
    bytes += line.length;
  }
  return page;
}
