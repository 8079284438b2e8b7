import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '@golare/runtime';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { PAGE_BYTES } from '../index.ts';
import { decode, encode, headerOf } from './format.ts';
import { writePrivateFile } from './private-file.ts';

const ROWS = ['Åsa', 'line\u2028break', '🎄'].map((title) => JSON.stringify({ title }));
let folder;
let file;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'golare-backup-'));
  file = join(folder, 'backup.jsonl');
});
afterEach(() => rmSync(folder, { recursive: true }));

async function* pieces(...texts) {
  for (const text of texts) yield typeof text === 'function' ? text() : text;
}

async function write(rows = ROWS, change = {}) {
  const tables = [{ name: 'groups', columns: ['title'], rows: rows.length }];
  const header = { ...headerOf({ tables, sequences: {} }, new Date(0)), ...change };
  await writePrivateFile(file, encode(header, pieces(rows.join('\n'))), { replace: true });
  return readFileSync(file);
}

test('rows come back as they were written, in pages of bounded size', async () => {
  const rows = Array.from({ length: 40_000 }, () => ROWS).flat();
  await write(rows);
  const pages = [];
  await decode(file, async (page) => void pages.push(page.lines));
  expect(pages.join('\n')).toBe(rows.join('\n'));
  expect(Math.max(...pages.map((page) => Buffer.byteLength(page)))).toBeLessThan(PAGE_BYTES + 50);
});

test('a file is refused wherever it is cut, and whichever byte is changed', async () => {
  const whole = await write();
  for (let at = 0; at < whole.length; at++) {
    for (const broken of [whole.subarray(0, at), whole.with(at, whole[at] ^ 1)]) {
      writeFileSync(file, broken);
      await expect(decode(file)).rejects.toThrow(UserError);
    }
  }
});

test.each([
  ['is cut off', (text) => text.slice(0, -80)],
  ['checksum does not match', (text) => text.replace('Åsa', 'Ada')],
  ['goes on after its checksum', (text) => text + text],
  ['not a Golare backup', () => '{"messages": []}\n'],
  ['not a Golare backup', () => ''],
])('the refusal says that it %s', async (reason, harm) => {
  writeFileSync(file, harm(String(await write())));
  await expect(decode(file)).rejects.toThrow(reason);
});

test.each([{ format: 2, tables: 'changed' }, { schema: 99 }])(
  '%j is from a newer Golare',
  async (change) => {
    await write(ROWS, change);
    await expect(decode(file)).rejects.toThrow(/from a newer Golare.*Upgrade/);
  },
);

test('a missing file or a folder cannot be read or written', async () => {
  await expect(decode(file)).rejects.toThrow(/Cannot read/);
  await expect(decode(folder)).rejects.toThrow(/not a regular file/);
  const writing = (path) => writePrivateFile(path, pieces('text'), { replace: true });
  await expect(writing(join(file, 'inside'))).rejects.toThrow(/Cannot write/);
  mkdirSync(file);
  await expect(writing(file)).rejects.toThrow(/not a regular file/);
});

test('an existing file is replaced only when asked, and only by a whole one that is private', async () => {
  writeFileSync(file, 'old', { mode: 0o644 });
  await expect(writePrivateFile(file, pieces('new'), { replace: false })).rejects.toThrow(
    '--force',
  );
  const failing = pieces('half', () => Promise.reject(new Error('no space')));
  await expect(writePrivateFile(file, failing, { replace: true })).rejects.toThrow('no space');
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['backup.jsonl'], 'old']);

  await writePrivateFile(file, pieces('new'), { replace: true });
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
});
