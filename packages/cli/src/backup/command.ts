import { type DatabaseSettings, loadSettings, plural } from '@golare/runtime';
import type { Header, TransferOptions } from '@golare/store';
import { createProgress, printable } from '@golare/terminal';
import { Command, Option } from 'commander';
import { confirm } from '../confirm.ts';
import { databaseName } from '../format.ts';
import { schemaHolderOf } from '../schema-holder.ts';
import { withStore } from '../with-store.ts';
import { abortOnSignal } from './abort-on-signal.ts';

export function backupCommand(): Command {
  return new Command('backup')
    .description('write all data to a file, also while games are being played')
    .argument('<file>', 'the file to write; it holds roles and chat, so keep it private')
    .option('--force', 'replace the file if it exists')
    .action(async (file: string, { force }: { force?: boolean }) => {
      const settings = loadSettings();
      const { backUp } = await import('@golare/store');
      const header = await withStore(settings, (store) =>
        withProgress('Backing up', (options) =>
          backUp(store, file, { ...options, replace: force }),
        ),
      );
      const from = databaseName(settings.database);
      console.log(printable(`Backed up ${amountIn(header)} from ${from} to ${file}.`));
    });
}

interface RestoreFlags {
  readonly check?: boolean;
  readonly replace?: boolean;
  readonly downgrade?: boolean;
  readonly yes?: boolean;
}

export function restoreCommand(): Command {
  const downgrade = new Option(
    '--downgrade',
    "with --replace: also go back to the backup's schema, for the version that wrote it",
  );
  return new Command('restore')
    .description('fill a database from a backup')
    .argument('<file>', 'a file that `golare backup` wrote, from any kind of database')
    .option('--check', 'only check that the file is whole, and that this version can read it')
    .option('--replace', 'delete the data that is there; a failure leaves it as it was')
    .addOption(downgrade.implies({ replace: true }))
    .option('--yes', 'replace without asking')
    .action(runRestore);
}

async function runRestore(file: string, flags: RestoreFlags): Promise<void> {
  const { decode, downgrade, restore } = await import('@golare/store');
  // First, since opening an embedded database creates it.
  const header = await decode(file);
  const contents = `${amountIn(header)}, as of ${header.createdAt}`;
  if (flags.check) return console.log(printable(`${file} is whole: ${contents}.`));

  const settings = loadSettings();
  const { replace } = flags;
  const withSchema = flags.downgrade ? schemaHolderOf(settings) : null;
  const database = withSchema ?? settings.database;
  if (replace && !flags.yes) {
    await confirm(`This replaces all data in ${addressOf(database)} with ${contents}.`);
  }
  await withProgress('Restoring', (options) =>
    withSchema
      ? downgrade(withSchema, { file, header }, options)
      : withStore(settings, (store) => restore(store, { file, header }, { ...options, replace })),
  );
  console.log(printable(`Restored ${contents}, into ${databaseName(database)}.`));
  if (withSchema) {
    console.log(`It has schema ${header.schema}. Start the Golare that wrote the backup.`);
  }
}

/** Shows progress, and lets a Ctrl-C clean up after itself. */
async function withProgress<T>(
  label: string,
  work: (options: TransferOptions) => Promise<T>,
): Promise<T> {
  const progress = createProgress(label);
  const signal = abortOnSignal(process);
  return work({ onProgress: progress.update, signal }).finally(progress.finish);
}

function amountIn({ tables }: Header): string {
  const games = tables.find(({ name }) => name === 'games')?.rows ?? 0;
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  return `${plural(games, 'game')} (${rows} rows in all)`;
}

/** Says which server is meant, without its password. */
function addressOf(database: DatabaseSettings): string {
  const url = database.kind === 'embedded' ? null : URL.parse(database.url);
  if (!url?.host) return databaseName(database);
  return `${databaseName(database)} at ${url.host}${url.pathname.replace(/\/$/, '')}`;
}
