import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { readEnvFile } from './env-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'golare-env-'));
afterAll(() => rmSync(folder, { recursive: true }));

const between = (line) => `PORT=4000\n${line}\nDATA_DIR=spel/Åsa\n`;
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

test.each([
  ['a line of spaces', between('    ')],
  ['a line with a tab', between('\t')],
  ['an indented comment', between('   # Where games are kept')],
  ['an indented setting that is commented out', between('\t# PORT=5000')],
  ['a line that is no setting', between('storage')],
  ['quotes, `export` and a trailing comment', 'export PORT=4000 # Ours\nDATA_DIR="spel/Åsa"'],
  ['a byte order mark and CRLF', `\uFEFF${between(' ').replaceAll('\n', '\r\n')}`],
  ['UTF-16', utf16(between(''))],
  ['big-endian UTF-16', utf16(between('')).swap16()],
  [
    'a comment in Windows-1252',
    Buffer.concat([Buffer.from('# Vår\n', 'latin1'), Buffer.from(between(''))]),
  ],
])('a file with %s loses no setting', (_, content) => {
  const path = join(folder, '.env');
  writeFileSync(path, content);
  expect(readEnvFile(path)).toEqual({ PORT: '4000', DATA_DIR: 'spel/Åsa' });
});

test('a missing file has no settings', () => {
  expect(readEnvFile(join(folder, 'missing'))).toEqual({});
});
