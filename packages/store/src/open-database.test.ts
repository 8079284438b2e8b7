import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeWith, queryOnce, startPostgres, startServerProcess } from '@golare/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  createStore,
  migrateServer,
  openEmbedded,
  openForTool,
  openServer,
  SCHEMA_VERSION,
} from './index.ts';

const MIGRATIONS = readdirSync(new URL('../../../supabase/migrations/', import.meta.url)).sort();
const MAKE_NEWER = `create or replace function golare_schema_version(args jsonb) returns jsonb
  language sql as $$ select '${SCHEMA_VERSION + 1}'::jsonb $$`;
const NEWER = /schema version \d+.*Upgrade Golare/;
const storeOn = (port) => createStore(port, { now: () => 1 });

describeWith(['postgres'], 'a server', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  test('is refused until it is migrated, and migrating twice, even at once, is harmless', async () => {
    const url = await postgres.createDatabase();
    await expect(openServer({ kind: 'postgres', url })).rejects.toThrow('golare migrate');
    expect((await Promise.all([migrateServer(url), migrateServer(url)])).flat()).toEqual(
      MIGRATIONS,
    );
    await queryOnce(url, `insert into receipts values ('kept')`);
    expect(await migrateServer(url)).toEqual([]);

    const port = await openServer({ kind: 'postgres', url });
    expect(await storeOn(port).games.hasReceipt('kept').finally(port.close)).toBe(true);
  });

  test('with a newer schema is neither used nor migrated', async () => {
    const url = await postgres.createDatabase();
    await migrateServer(url);
    await queryOnce(url, MAKE_NEWER);
    await expect(openServer({ kind: 'postgres', url })).rejects.toThrow(NEWER);
    await expect(migrateServer(url)).rejects.toThrow(NEWER);
  });
});

test('an embedded folder has one owner, outlives a kill, and is refused once it is newer', async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'golare-data-'));
  const script = `const { openEmbedded } = await import(process.argv[1]);
    await openEmbedded(process.argv[2]);
    console.log('open');`;
  const store = new URL('index.ts', import.meta.url).href;
  const owner = await startServerProcess(
    [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, store, dataDir],
    { ready: /^open$/m },
  );
  try {
    await expect(openEmbedded(dataDir)).rejects.toThrow('Another Golare process is using');
    const tool = storeOn(await openForTool({ kind: 'embedded', dataDir }));
    await tool.tasks.parkJob({ queue: 'writing', payload: { v: 2 }, error: 'newer' });
    await owner.end('SIGKILL');

    const port = await openEmbedded(dataDir);
    const { parked } = await storeOn(port).upkeep.backlog();
    await port.session.run((db) => db.exec(MAKE_NEWER));
    await port.close();
    expect([port.migrated, parked.tasks]).toEqual([[], 1]);
    await expect(openEmbedded(dataDir)).rejects.toThrow(NEWER);
  } finally {
    await owner.end('SIGKILL');
    rmSync(dataDir, { recursive: true });
  }
}, 120_000);
