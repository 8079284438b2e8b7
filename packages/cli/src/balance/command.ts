import { createProgress } from '@golare/terminal';
import { Command } from 'commander';
import { tableSize, wholeNumber } from '../options.ts';

interface BalanceFlags {
  games: number;
  seed: string;
  players?: number;
  json?: boolean;
}

const MAX_GAMES = 1_000_000;

export function balanceCommand(): Command {
  return new Command('balance')
    .description("simulate seeded games on the real rules, and print Aina's win rates")
    .option('--games <n>', 'games for each table size and policy', wholeNumber(1, MAX_GAMES), 2000)
    .option('--players <n>', 'one table size instead of all', tableSize)
    .option('--seed <seed>', 'the same seed gives the same games', '1')
    .option('--json', 'print JSON, with rates from 0 to 1')
    .action(printBalance);
}

async function printBalance(options: BalanceFlags): Promise<void> {
  const { measureBalance } = await import('@golare/simulation/balance');
  const { renderBalance } = await import('./report.ts');
  const { games, seed, players: seats } = options;

  const progress = createProgress('Playing');
  const rows = measureBalance({ games, seed, seats }, progress.update);
  progress.finish();
  process.stdout.write(`${options.json ? JSON.stringify(rows) : renderBalance(rows)}\n`);
}
