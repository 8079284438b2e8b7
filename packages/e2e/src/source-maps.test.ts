import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from '@jest/globals';
import { Shell } from './golare-process.fixture.ts';

const BREAK_STDOUT = 'process.stdout.write = () => { throw new Error("Planted"); };';
const shell = new Shell({
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(BREAK_STDOUT)}`,
});
afterAll(() => shell.close());

test('a stack trace from the built command names the source file and its line', async () => {
  const { stderr } = await shell.run(['balance', '--games', '1', '--players', '4']);
  expect(stderr).toContain('Error: Planted');
  const [, file, line] = /at .*\((.*\.ts):(\d+):\d+\)/.exec(stderr) ?? [];
  expect(file).toMatch(/packages.cli.src.balance.command\.ts$/);
  expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toContain('process.stdout.write');
});
