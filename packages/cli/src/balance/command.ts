import { NEWEST_EDITION } from '@golare/game/editions';
import type { OptionalRole } from '@golare/game/role-names';
import { createProgress } from '@golare/terminal';
import { Command } from 'commander';
import { rolesOption, tableSize, wholeNumber } from '../options.ts';

interface BalanceFlags {
  games: number;
  seed: string;
  players?: number;
  edition?: number;
  roles?: OptionalRole[];
  deviations?: boolean;
  json?: boolean;
}

const MAX_GAMES = 1_000_000;

export function balanceCommand(): Command {
  return new Command('balance')
    .description("simulate seeded games on the real rules, and print Aina's win rates")
    .option('--games <n>', 'games for each table size and policy', wholeNumber(1, MAX_GAMES), 2000)
    .option('--players <n>', 'one table size instead of all', tableSize)
    .addOption(rolesOption())
    .option('--edition <n>', 'an older edition of the rules', wholeNumber(1, NEWEST_EDITION))
    .option('--deviations', "try each side's other tactics against the talking players")
    .option('--seed <seed>', 'the same seed gives the same games', '1')
    .option('--json', 'print JSON, with rates from 0 to 1')
    .action(printBalance);
}

async function printBalance(flags: BalanceFlags, command: Command): Promise<void> {
  const { measureBalance, measureDeviations, sizesToPlay } = await import(
    '@golare/simulation/balance'
  );
  const { renderBalance, renderDeviations } = await import('./report.ts');
  const { games, seed, edition, players: seats } = flags;
  const options = { games, seed, edition, seats, optionalRoles: [...new Set(flags.roles)] };
  if (sizesToPlay(options).length === 0) {
    command.error('error: --roles needs a larger table or a newer edition; see docs/rules.md');
  }

  const progress = createProgress('Playing');
  const print = <Row>(rows: Row[], render: (rows: Row[]) => string): void => {
    progress.finish();
    process.stdout.write(`${flags.json ? JSON.stringify(rows) : render(rows)}\n`);
  };
  if (flags.deviations) print(measureDeviations(options, progress.update), renderDeviations);
  else print(measureBalance(options, progress.update), renderBalance);
}
