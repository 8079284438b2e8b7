import { type DatabaseSettings, loadSettings } from '@golare/runtime';
import type { Header, TransferOptions } from '@golare/store';
import { createProgress, printable } from '@golare/terminal';
import { Command } from 'commander';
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
        watched('Backing up', (options) => backUp(store, file, { ...options, replace: force })),
      );
      const from = nameOf(settings.database);
      console.log(printable(`Backed up ${amountIn(header)} from ${from} to ${file}.`));
    });
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('fill an empty database from a backup')
    .argument('<file>', 'a file that `golare backup` wrote, from any kind of database')
    .option('--check', 'only check that the file is whole, and that this version can read it')
    .action(async (file: string, { check }: { check?: boolean }) => {
      const { decode, restore } = await import('@golare/store');
      // First, since opening an embedded database creates it.
      const header = await decode(file);
      const contents = `${amountIn(header)}, as of ${header.createdAt}`;
      if (check) return console.log(printable(`${file} is whole: ${contents}.`));

      const settings = loadSettings();
      await withStore(settings, (store) =>
        watched('Restoring', (options) => restore(store, { file, header }, options)),
      );
      console.log(printable(`Restored ${contents}, into ${nameOf(settings.database)}.`));
    });
}

/** Shows progress, and lets a Ctrl-C clean up after itself. */
async function watched<T>(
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
  return `${games} ${games === 1 ? 'game' : 'games'} (${rows} rows in all)`;
}

function nameOf(database: DatabaseSettings): string {
  if (database.kind === 'embedded') return `the embedded database in ${database.dataDir}`;
  return database.kind === 'postgres' ? 'Postgres' : 'Supabase';
}
