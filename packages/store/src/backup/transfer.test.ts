import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { systemClock, Teardown } from '@golare/runtime';
import { describeWith, queryOnce, startPostgres, startSupabase } from '@golare/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { openPglite } from '../drivers/pglite.ts';
import {
  createStore,
  migrateServer,
  openScratch,
  openServer,
  SCHEMA_VERSION,
  withSqlSession,
} from '../index.ts';
import { applyMigrations } from '../migrations.ts';
import { downgrade } from './downgrade.ts';
import { decode, encode } from './format.ts';
import { writePrivateFile } from './private-file.ts';
import { backUp, restore } from './transfer.ts';

const FIXTURE = fileURLToPath(new URL(`fixtures/schema-${SCHEMA_VERSION}.jsonl`, import.meta.url));
const OLDER = fileURLToPath(new URL('fixtures/schema-1.jsonl', import.meta.url));
const LEFT_OUT = ['backup_pages', 'gateway_lease', 'orders', 'shared_clock'];

describeWith(['postgres'], 'backup and restore', () => {
  const folder = mkdtempSync(join(tmpdir(), 'golare-backup-'));
  const teardown = new Teardown();
  let postgres;
  let files = 0;

  beforeAll(async () => {
    postgres = await startPostgres();
    teardown.add(postgres.stop);
  });
  afterAll(() => teardown.run().then(() => rmSync(folder, { recursive: true })));

  function opened(port, sql) {
    teardown.add(port.close);
    return { store: createStore(port, systemClock), sql };
  }

  async function embedded() {
    const port = await openScratch();
    return opened(port, async (text) => (await port.session.run((db) => db.query(text))).rows);
  }

  async function server(kind = 'postgres') {
    const url = await postgres.createDatabase();
    const api = kind === 'supabase' ? await startSupabase(url) : { url, stop: async () => {} };
    teardown.add(api.stop);
    await migrateServer(url);
    const port = await openServer({ kind, url: api.url, key: api.secretKey });
    return { ...opened(port, (text) => queryOnce(url, text)), url };
  }

  const fill = async ({ store }, file = FIXTURE, options = {}) =>
    restore(store, { file, header: await decode(file) }, options);

  async function saved({ store }) {
    const file = join(folder, `${++files}.jsonl`);
    await backUp(store, file);
    return file;
  }

  /** Read with plain SQL, so that it sees what a backup might miss. */
  async function everyRow({ sql }) {
    const tables = await sql(`select tablename from pg_tables where schemaname = 'public'`);
    const rows = {};
    for (const { tablename } of tables.filter((table) => table.tablename !== 'gateway_lease')) {
      const all = await sql(`select to_jsonb(t) as row from ${tablename} t`);
      rows[tablename] = all.map(({ row }) => JSON.stringify(row, inUtc)).sort();
    }
    return rows;
  }
  const inUtc = (key, value) =>
    key.endsWith('_at') && typeof value === 'string' ? Date.parse(value) : value;
  const isEmpty = async (database) => Object.values(await everyRow(database)).flat().length === 0;

  async function edited(change, source = FIXTURE) {
    const [header, ...rows] = readFileSync(source, 'utf8').split('\n').slice(0, -2);
    const parts = { header: JSON.parse(header), rows: rows.map((row) => JSON.parse(row)) };
    change(parts);
    const file = join(folder, `${++files}.jsonl`);
    const pages = parts.rows.map((row) => JSON.stringify(row));
    await writePrivateFile(file, encode(parts.header, pages), { replace: false });
    return file;
  }

  test('a backup knows every table and every sequence', async () => {
    const database = await server();
    const { tables, sequences } = await decode(await saved(database));
    const inSchema = (kind) =>
      database.sql(`select relname from pg_class
        where relkind = '${kind}' and relnamespace = 'public'::regnamespace`);
    expect([...tables.map(({ name }) => name), ...LEFT_OUT].sort()).toEqual(
      (await inSchema('r')).map(({ relname }) => relname).sort(),
    );
    expect(Object.keys(sequences)).toHaveLength((await inSchema('S')).length);
  });

  test('every row survives a trip through all three stores, and ids go on where they were', async () => {
    let from = await server();
    await fill(from);
    await from.store.tasks.parkJob({
      queue: 'writing',
      payload: null,
      error: 'a\n"b"\\ \u2028 🎄',
    });
    await from.store.spend.reserve({ gameId: 'gone', usd: 0.000012345678, budgetUsd: 1 });
    await from.sql(`insert into receipts select repeat('å', 200) || generate_series(1, 2500)`);
    await from.sql(`insert into remarks select 'extra', id, '{}', 1, 'Hm.', 'offline' from games`);
    await from.sql(`insert into signs_of_life select id, 0, 1, 1 from games`);
    await from.sql(`insert into tips select id, 1, 1, 1, 'suspect', '2' from games`);
    await from.sql(`insert into lobby_alerts select chat_id, user_id from consents`);
    await from.sql(`insert into results
      select 'gone', user_id, chat_id, 1, 'Sara', 'aina', true, '{1,3}', '{3}', 'sleeper', true from consents`);
    await from.sql(`select setval(pg_get_serial_sequence('player_messages', 'id'), 7000)`);
    const counters = ({ sql }) =>
      sql(
        `select sequencename::text, last_value::int from pg_sequences where schemaname = 'public' order by 1`,
      );
    const [rows, reached] = [await everyRow(from), await counters(from)];
    expect(
      Object.keys(rows)
        .filter((table) => rows[table].length === 0)
        .sort(),
    ).toEqual(['backup_pages', 'orders', 'shared_clock']);

    for (const to of [await embedded(), await server('supabase'), await server()]) {
      await fill(to, await saved(from));
      expect(await everyRow(to)).toEqual(rows);
      expect(await everyRow(from)).toEqual(rows);
      expect(await counters(to)).toEqual(reached);
      from = to;
    }
  }, 120_000);

  test('a backup is of one instant, however the tables change while it is taken', async () => {
    const database = await server();
    await database.sql(`insert into receipts select 'filler-' || generate_series(1, 30000)`);
    let isWriting = true;
    const writing = (async () => {
      // The first table and one of the last, a row in each for every commit.
      for (let id = 1; isWriting; id++) {
        await database.sql(`insert into players (user_id, reachable) values (${id}, true);
          insert into updates (update_id, status) values (${id}, 'done')`);
      }
    })();
    const counts = [];
    while (new Set(counts.map(([players]) => players)).size < 4) {
      const { tables } = await decode(await saved(database));
      counts.push(['players', 'updates'].map((name) => tables.find((t) => t.name === name).rows));
    }
    isWriting = false;
    await writing;
    expect(counts.filter(([players, updates]) => players !== updates)).toEqual([]);
  });

  test('a store with data or an active gateway is refused, even if it got them meanwhile', async () => {
    const database = await server();
    const { lease } = database.store;
    const bid = { holder: 'gateway', botId: 1, ms: 60_000, force: true };
    const stage = async (...page) => {
      await database.store.backup.stage(...page);
      await lease.acquire(bid);
    };
    const raced = { store: { backup: { ...database.store.backup, stage } } };
    await expect(fill(raced)).rejects.toThrow('A gateway is active');
    await expect(fill(database)).rejects.toThrow('A gateway is active');
    expect(await isEmpty(database)).toBe(true);

    await lease.acquire({ ...bid, ms: 0 });
    const both = await Promise.allSettled([fill(database), fill(database)]);
    expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    const rows = await everyRow(database);
    await expect(fill(database)).rejects.toThrow('already has data');
    expect(await everyRow(database)).toEqual(rows);
  });

  test('a restore that fails or is stopped leaves nothing, and an older shape gets defaults', async () => {
    const database = await server();
    const badLastRow = await edited(({ rows }) => Object.assign(rows.at(-1), { status: 'lost' }));
    await expect(fill(database, badLastRow)).rejects.toThrow(/could not be restored.*constraint/);
    const strange = await edited(({ header }) => header.tables[0].columns.push('shoe_size'));
    await expect(fill(database, strange)).rejects.toThrow('players.shoe_size');
    const stopping = new AbortController();
    const options = { signal: stopping.signal, onProgress: () => stopping.abort() };
    await expect(fill(database, FIXTURE, options)).rejects.toThrow('Stopped');
    expect(await isEmpty(database)).toBe(true);

    const older = await edited(({ header, rows }) => {
      const [players] = header.tables;
      players.columns = players.columns.filter((column) => column !== 'leaving');
      for (const row of rows) delete row.leaving;
    });
    await fill(database, older);
    expect(await database.sql('select distinct leaving from players')).toEqual([
      { leaving: false },
    ]);
  });

  test('a backup of schema 1 ends up as a live database of schema 1 does when it is migrated', async () => {
    const file = OLDER;
    const port = await openPglite(null, 1);
    const live = opened(
      port,
      async (text) => (await port.session.run((db) => db.query(text))).rows,
    );
    const header = await decode(file);
    await restore(live.store, { file, header: { ...header, schema: SCHEMA_VERSION } });
    expect(await live.sql(`select golare_schema_version('{}') as v`)).toEqual([{ v: 1 }]);
    await port.session.run((db) => applyMigrations(db));

    const restored = await server();
    await fill(restored, file);
    expect(await everyRow(restored)).toEqual(await everyRow(live));
    await expect(fill(restored, file)).rejects.toThrow('already has data');
    await restored.sql(`insert into receipts values ('later')`);
    await fill(restored, file, { replace: true });
    await live.sql('select golare_show_boards_again()');
    expect(await everyRow(restored)).toEqual(await everyRow(live));
  });

  test.each(['postgres', 'supabase'])(
    'through %s, a replacement is whole or changes nothing',
    async (kind) => {
      const database = await server(kind);
      await fill(database);
      await database.sql('select golare_show_boards_again()');
      const wanted = await everyRow(database);
      await database.sql(`insert into receipts values ('later'); update games set round = 5`);
      const later = await everyRow(database);
      const badLastRow = await edited(({ rows }) => Object.assign(rows.at(-1), { status: 'lost' }));
      await expect(fill(database, badLastRow, { replace: true })).rejects.toThrow('constraint');
      const { lease } = database.store;
      const epoch = await lease.acquire({ holder: 'gateway', botId: 1, ms: 60_000, force: true });
      await expect(fill(database, FIXTURE, { replace: true })).rejects.toThrow('gateway is active');
      expect(await everyRow(database)).toEqual(later);

      await lease.renew(epoch, 0);
      await fill(database, FIXTURE, { replace: true });
      expect(await everyRow(database)).toEqual(wanted);
      expect(await lease.renew(epoch, 1000)).toBe(false);
      const toEdit = await database.sql(`select key from outbound where shown_revision < revision`);
      expect(toEdit).toContainEqual({ key: expect.stringContaining('ballot') });
    },
  );

  /** Every column, function and index, and the ledger of migrations. */
  const schemaOf = ({ sql }) =>
    sql(`select concat_ws(' ', table_name, column_name, data_type, column_default) as part
      from information_schema.columns where table_schema = 'public'
      union select pg_get_functiondef(oid) from pg_proc where pronamespace = 'public'::regnamespace
      union select indexdef from pg_indexes where schemaname = 'public'
      union select sequencename::text from pg_sequences
      union select version from supabase_migrations.schema_migrations order by 1`);

  test('a downgrade leaves what the older version would have, or changes nothing', async () => {
    const [database, older] = [await server(), { url: await postgres.createDatabase() }];
    older.sql = (text) => queryOnce(older.url, text);
    await withSqlSession({ kind: 'postgres', url: older.url }, (db) => applyMigrations(db, 1));
    const goBack = async (file) =>
      downgrade({ kind: 'postgres', url: database.url }, { file, header: await decode(file) });
    for (const { sql } of [database, older]) {
      await sql(`create table theirs (id text); insert into theirs values ('kept');
        insert into supabase_migrations.schema_migrations (version) values ('20300101000000')`);
    }
    await fill(database);
    const before = [await schemaOf(database), await everyRow(database)];

    const badLastRow = await edited(
      ({ rows }) => Object.assign(rows.at(-1), { status: 'lost' }),
      OLDER,
    );
    await expect(goBack(badLastRow)).rejects.toThrow(/could not be restored.*constraint/);
    await database.sql('create view their_view as select id from games');
    await expect(goBack(OLDER)).rejects.toThrow('depend on');
    await database.sql('drop view their_view');
    const epoch = await database.store.lease.acquire({
      holder: 'gateway',
      botId: 1,
      ms: 60_000,
      force: true,
    });
    await expect(goBack(OLDER)).rejects.toThrow('A gateway is active');
    await database.store.lease.renew(epoch, 0);
    expect([await schemaOf(database), await everyRow(database)]).toEqual(before);

    await goBack(OLDER);
    expect(await schemaOf(database)).toEqual(await schemaOf(older));
    const rows = await everyRow(database);
    expect(rows.theirs).toHaveLength(1);
    for (const table of (await decode(OLDER)).tables)
      expect(rows[table.name]).toHaveLength(table.rows);
    expect(await migrateServer(database.url)).not.toEqual([]);
  });

  test('the copy that a killed backup leaves is pruned', async () => {
    const database = await server();
    await fill(database);
    await database.store.backup.snapshot('killed');
    await database.store.upkeep.prune();
    expect(await database.store.backup.readPage('killed', 1)).toContain('user_id');
    await database.sql(`update backup_pages set created_at = now() - interval '3 hours'`);
    await database.store.upkeep.prune();
    expect(await database.store.backup.readPage('killed', 1)).toBeNull();
  });
});
