import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UnreachableError } from '@golare/runtime';
import {
  describeWith,
  queryOnce,
  startPostgres,
  startServerProcess,
  startSupabase,
  startTcpProxy,
} from '@golare/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import {
  createStore,
  DatabaseAwayError,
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

  test.each(['postgres', 'supabase'])(
    'through %s, one call finds out that connections are silent, and the next ones work',
    async (kind) => {
      const url = await postgres.createDatabase();
      const supabase = kind === 'supabase' ? await startSupabase(url) : null;
      await migrateServer(url);
      const proxy = await startTcpProxy(supabase?.url ?? url);
      const settings = { kind, url: proxy.url, key: supabase?.secretKey };
      const port = await openServer(settings);
      const { lease } = storeOn(port);
      const readFiveAtOnce = () => Promise.all(Array.from({ length: 5 }, () => lease.read()));
      try {
        await readFiveAtOnce();
        expect(proxy.connections()).toBeGreaterThanOrEqual(5);
        proxy.silence();
        await expect(lease.renew(1, 1)).rejects.toThrow(DatabaseAwayError);
        expect(await readFiveAtOnce()).toHaveLength(5);

        proxy.greetWith('reset');
        await expect(openServer(settings)).rejects.toThrow(UnreachableError);
      } finally {
        await port.close();
        await Promise.all([proxy.close(), supabase?.stop()]);
      }
    },
  );

  test('ends a wait for a lock itself, so that the connection is not taken for dead', async () => {
    const url = await postgres.createDatabase();
    await migrateServer(url);
    const locker = new pg.Client(url);
    await locker.connect();
    await locker.query('begin; lock table gateway_lease');
    const port = await openServer({ kind: 'postgres', url });
    const error = await storeOn(port)
      .lease.renew(1, 1)
      .catch((thrown) => thrown);
    await Promise.all([port.close(), locker.end()]);
    expect(error).toBeInstanceOf(DatabaseAwayError);
    expect(error.message).toMatch('lock timeout');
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
