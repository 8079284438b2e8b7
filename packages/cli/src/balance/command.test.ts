import { jest } from '@jest/globals';
import { CommanderError } from 'commander';
import { balanceCommand } from './command.ts';

async function balance(...args) {
  const stdout = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  const stderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  try {
    await balanceCommand().exitOverride().parseAsync(args, { from: 'user' });
    return stdout.mock.calls.map(([text]) => text).join('');
  } finally {
    stdout.mockRestore();
    stderr.mockRestore();
  }
}

test('--json gives a row for each table size, and Aina wins about half of all games', async () => {
  const rows = JSON.parse(await balance('--json', '--games', '60'));
  expect(rows.map(({ seats }) => seats)).toEqual([4, 5, 6, 7, 8, 9, 10]);
  for (const { ainaWinRate, interval, turned } of rows.flatMap((row) => [
    row,
    row.careless,
    row.talking,
  ])) {
    expect(interval[0]).toBeLessThan(ainaWinRate);
    expect(interval[1]).toBeGreaterThan(ainaWinRate);
    expect(turned.toAina).toBeLessThanOrEqual(ainaWinRate);
  }
  const mean = (rateOf) => rows.reduce((sum, row) => sum + rateOf(row), 0) / rows.length;
  expect(Math.abs(mean((row) => row.ainaWinRate) - 0.5)).toBeLessThan(0.1);
  expect(Math.abs(mean((row) => row.talking.ainaWinRate) - 0.5)).toBeLessThan(0.1);
  expect(mean((row) => row.talking.turnedRate)).toBeGreaterThan(0.1);
});

test('the table follows the seed', async () => {
  const run = (seed) => balance('--players', '5', '--games', '20', '--seed', seed);
  const table = await run('a');
  expect(table.match(/^ +5 +20 +[\d.]+% +[\d.]+% to [\d.]+%/gm)).toHaveLength(3);
  expect(await run('a')).toBe(table);
  expect(await run('b')).not.toBe(table);
});

test('--roles plays the sizes that can take them, and refuses a table that cannot', async () => {
  const flags = ['--json', '--games', '2', '--roles', 'kameleont', 'mullvad'];
  expect(JSON.parse(await balance(...flags)).map(({ seats }) => seats)).toEqual([9, 10]);
  await expect(balance(...flags, '--players', '8')).rejects.toThrow(/larger table/);
  await expect(balance(...flags, '--edition', '1')).rejects.toThrow(/newer edition/);
});

test('--deviations gives each side its gain from each change', async () => {
  const table = await balance('--deviations', '--players', '5', '--games', '10');
  expect(table).toMatch(/Loyal: keep the tip-off +0\.0$/m);
  expect(table).toMatch(/Golare: frame hard +[+-]?[\d.]+$/m);
});

test.each([
  ['--games', '0'],
  ['--games', '1.5'],
  ['--players', '11'],
  ['--players', 'six'],
])('%s %s is refused with the range', async (flag, value) => {
  const refusal = await balance(flag, value).catch((error) => error);
  expect(refusal).toBeInstanceOf(CommanderError);
  expect(refusal.message).toMatch(new RegExp(`${flag} .* a whole number from \\d+ to \\d+`));
});
