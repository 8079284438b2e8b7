import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type AnalyzeOptions, runAnalyze } from './run.ts';

export const jsonLines = (rows: object[]): string =>
  rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** Saves the content as a file for as long as `use` takes. */
export async function withFile<T>(
  content: string | Buffer,
  use: (path: string) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'golare-analyze-'));
  try {
    const path = join(folder, 'chat');
    writeFileSync(path, content);
    return await use(path);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function printed(
  content: string | Buffer,
  options: Partial<AnalyzeOptions> = {},
): Promise<string> {
  const silent = { stream: { write: (): void => {} } };
  return withFile(content, (path) => runAnalyze(path, { lang: 'sv', ...options }, silent));
}

export async function analysed(
  content: string | Buffer,
  options: Partial<AnalyzeOptions> = {},
): Promise<unknown> {
  return JSON.parse(await printed(content, { ...options, json: true }));
}
