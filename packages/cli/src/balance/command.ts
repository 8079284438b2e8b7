import { createProgress } from '@golare/terminal';
import { Command } from 'commander';

interface Options {
  games: string;
  seed: string;
  players?: string;
  json?: boolean;
}

const MAX_GAMES = 1_000_000;

export function balanceCommand(): Command {
  return new Command('balance')
    .description("simulate seeded games on the real rules, and print Aina's win rates")
    .option('--games <n>', 'games for each table size and policy', '2000')
    .option('--players <n>', 'one table size instead of all')
    .option('--seed <seed>', 'the same seed gives the same games', '1')
    .option('--json', 'print JSON, with rates from 0 to 1')
    .action(printBalance);
}

async function printBalance(options: Options): Promise<void> {
  const { RULES } = await import('@golare/game');
  const { UserError } = await import('@golare/runtime');
  const { measureBalance } = await import('@golare/simulation/balance');
  const { renderBalance } = await import('./report.ts');
  const wholeNumber = (flag: string, text: string, least: number, most: number): number => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new UserError(`Give ${flag} a whole number from ${least} to ${most}.`);
  };
  const { players, seed } = options;
  const games = wholeNumber('--games', options.games, 1, MAX_GAMES);
  const seats =
    players === undefined
      ? undefined
      : wholeNumber('--players', players, RULES.minSeats, RULES.maxSeats);

  const progress = createProgress('Playing');
  const rows = measureBalance({ games, seed, seats }, progress.update);
  progress.finish();
  process.stdout.write(`${options.json ? JSON.stringify(rows) : renderBalance(rows)}\n`);
}
