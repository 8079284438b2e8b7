import { UserError } from '@golare/runtime';
import { printable } from '@golare/terminal';
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { analyzeCommand } from './analyze/command.ts';
import { backupCommand, restoreCommand } from './backup/command.ts';
import { balanceCommand } from './balance/command.ts';
import { costCommand } from './cost/command.ts';
import { doctorCommand } from './doctor/command.ts';
import { faultsCommand } from './faults/command.ts';
import { gamesCommand } from './games/command.ts';
import { jobsCommand } from './jobs/command.ts';
import { migrateCommand } from './migrate/command.ts';
import { previewCommand } from './preview/command.ts';
import { devCommand, gatewayCommand, startCommand, workerCommand } from './services/command.ts';
import { simulateCommand } from './simulate/command.ts';
import { whispersCommand } from './whispers/command.ts';

const COMMANDS = [
  startCommand,
  devCommand,
  gatewayCommand,
  workerCommand,
  migrateCommand,
  simulateCommand,
  faultsCommand,
  doctorCommand,
  gamesCommand,
  costCommand,
  jobsCommand,
  whispersCommand,
  backupCommand,
  restoreCommand,
  analyzeCommand,
  previewCommand,
  balanceCommand,
];

const program = new Command('golare').description(manifest.description).version(manifest.version);
for (const create of COMMANDS) program.addCommand(create());
reportOnOneLine(program);

/** Commander puts its "Did you mean" on a line of its own. */
function reportOnOneLine(command: Command): void {
  command.configureOutput({
    outputError: (text, write) => write(`${printable(text.trim().replaceAll('\n', ' '))}\n`),
  });
  command.commands.forEach(reportOnOneLine);
}

// A reader such as `head` may close the pipe before all is written.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`error: ${printable(error.message)}`);
  process.exitCode = 1;
}
