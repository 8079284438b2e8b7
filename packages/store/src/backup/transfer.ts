import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { describeError, UserError } from '@golare/runtime';
import { SCHEMA_VERSION } from '../migrations.ts';
import type { Contents, Obstacle } from '../operations/backup.ts';
import type { Store } from '../store.ts';
import { decode, encode, type Header, headerOf } from './format.ts';
import { withMigratedCopy } from './migrate-backup.ts';
import { writePrivateFile } from './private-file.ts';

export interface TransferOptions {
  onProgress?(done: number, total: number): void;
  /** Stops at the next page, and leaves nothing behind. */
  readonly signal?: AbortSignal;
}

export interface RestoreOptions extends TransferOptions {
  /** Deletes the data that the store has, in the transaction that fills it. */
  readonly replace?: boolean;
}

export const NOT_RESTORED = 'The backup could not be restored';

export function countRows({ tables }: Contents): number {
  return tables.reduce((sum, { rows }) => sum + rows, 0);
}

function checkWanted({ signal }: TransferOptions): void {
  if (signal?.aborted) throw new UserError('Stopped. Nothing was written.');
}

export function explain(what: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  return new UserError(`${what} (${describeError(error)}). Run \`golare doctor\`, and try again.`);
}

/** Pages that cannot be discarded now are left to the gateway's pruning. */
async function discard(store: Store, transfer: string): Promise<void> {
  await store.backup.discard(transfer).catch(() => undefined);
}

/** Writes all that the store holds at one instant to a file. */
export async function backUp(
  store: Store,
  file: string,
  options: TransferOptions & { readonly replace?: boolean } = {},
): Promise<Header> {
  const transfer = randomUUID();
  let header = headerOf({ tables: [], sequences: {} }, new Date());

  async function* readPages(pages: number): AsyncIterable<string> {
    for (let page = 1; page <= pages; page++) {
      checkWanted(options);
      const lines = await store.backup.readPage(transfer, page);
      if (lines === null) throw new Error('the snapshot is gone');
      yield lines;
      options.onProgress?.(page, pages);
    }
  }

  // Lazy, so that a file that cannot be written costs the database nothing.
  async function* text(): AsyncIterable<string> {
    try {
      const snapshot = await store.backup.snapshot(transfer);
      header = headerOf(snapshot, new Date());
      yield* encode(header, readPages(snapshot.pages));
    } catch (error) {
      throw explain('The database could not be backed up', error);
    } finally {
      await discard(store, transfer);
    }
  }

  await writePrivateFile(file, text(), { replace: options.replace ?? false });
  return header;
}

export function refuse(obstacle: Obstacle | null): void {
  switch (obstacle?.reason) {
    case 'gateway':
      throw new UserError(
        'A gateway is active on this database. Stop it, and try again (ten seconds later, if it was killed).',
      );
    case 'data':
      throw new UserError(
        `This database already has data (in ${obstacle.name}). Add --replace to delete it, or restore into an empty one: a new DATA_DIR, or a database that has only been migrated.`,
      );
    case 'unknown':
      throw new UserError(
        `The backup has ${obstacle.name}, which this Golare does not know. Restore it with the version that wrote it.`,
      );
  }
}

export interface BackupFile {
  readonly file: string;
  readonly header: Header;
}

/** Fills a store from a file that `decode` has found whole: with all of it, or nothing. */
export async function restore(
  store: Store,
  backup: BackupFile,
  options: RestoreOptions = {},
): Promise<void> {
  try {
    if (backup.header.schema === SCHEMA_VERSION) await load(store, backup, options);
    else await loadOlder(store, backup, options);
  } catch (error) {
    throw explain(NOT_RESTORED, error);
  }
}

async function loadOlder(store: Store, backup: BackupFile, options: RestoreOptions): Promise<void> {
  // A store that cannot take any backup is refused before the slow part.
  refuse(await store.backup.obstacle({ tables: [], sequences: {} }, options.replace));
  const half = (start: number): TransferOptions => ({
    signal: options.signal,
    onProgress: (done, total) => options.onProgress?.(start + done / total, 2),
  });
  await withMigratedCopy(backup.header.schema, {
    fill: (copy) => load(copy, backup, half(0)),
    async use(copy, folder) {
      const file = join(folder, 'migrated.jsonl');
      const header = await backUp(copy, file, { signal: options.signal });
      await load(store, { file, header }, { ...half(1), replace: options.replace });
    },
  });
}

/** Fills a store whose schema is the backup's. */
export async function load(
  store: Store,
  { file, header }: BackupFile,
  options: RestoreOptions,
): Promise<void> {
  const transfer = randomUUID();
  let pages = 0;
  let rows = 0;
  try {
    refuse(await store.backup.obstacle(header, options.replace));
    const staged = await decode(file, async (page) => {
      checkWanted(options);
      await store.backup.stage(transfer, ++pages, page);
      rows += page.rows;
      options.onProgress?.(rows, countRows(header));
    });
    checkWanted(options);
    refuse(await store.backup.apply(transfer, staged, options.replace));
  } catch (error) {
    await discard(store, transfer);
    throw error;
  }
}
