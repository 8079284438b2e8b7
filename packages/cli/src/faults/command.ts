import { randomInt } from 'node:crypto';
import { Command } from 'commander';
import { wholeNumber } from '../options.ts';

interface FaultsFlags {
  readonly games: number;
  readonly seed?: number;
  readonly postgres?: string;
  readonly json?: boolean;
}

const HIGHEST_SEED = 1_000_000_000;

export function faultsCommand(): Command {
  return new Command('faults')
    .description('play seeded games while processes crash and servers fail, and check each')
    .option('--games <n>', 'how many games to play', wholeNumber(1, 1_000_000), 20)
    .option(
      '--seed <n>',
      "the first game's seed (default: a new one)",
      wholeNumber(0, HIGHEST_SEED),
    )
    .option('--postgres <url>', 'play in a scratch database on this server')
    .option('--json', 'print the summary as JSON')
    .action(async ({ games, seed = randomInt(HIGHEST_SEED / 2), postgres, json }: FaultsFlags) => {
      const { describeSummary, runFaults } = await import('@golare/simulation/faults');
      const summary = await runFaults({ games, seed }, postgres);
      console.log(json ? JSON.stringify(summary) : describeSummary(summary));
      if (summary.failures.length > 0) process.exitCode = 1;
    });
}
