import { describeWith, queryOnce, startPostgres, startSupabase } from '@golare/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient } from '@supabase/supabase-js';
import WebSocket from 'ws';
import { StoredTable } from './contract.fixture.ts';
import { createStore, migrateServer, openServer } from './index.ts';

describeWith(['postgres'], "Supabase's public roles", () => {
  let postgres;
  let supabase;
  let url;
  let tables;

  const namesOf = async (sql) => (await queryOnce(url, sql)).map(({ name }) => name);
  const clientWith = (key) =>
    createClient(supabase.url, key, { realtime: { transport: WebSocket } });

  beforeAll(async () => {
    postgres = await startPostgres();
    url = await postgres.createDatabase();
    supabase = await startSupabase(url);
    await migrateServer(url);
    const port = await openServer({ kind: 'postgres', url });
    const store = createStore(port, { now: () => 1 });
    const epoch = await store.lease.acquire({ holder: 'test', botId: 1, ms: 1, force: true });
    await new StoredTable(store.fenced(epoch)).commit();
    await port.close();
    tables = await namesOf(`select tablename as name from pg_tables where schemaname = 'public'`);
  });
  afterAll(async () => {
    await supabase?.stop();
    await postgres.stop();
  });

  const grantedTo = (role) =>
    namesOf(`
      select relname as name from pg_class where relnamespace = 'public'::regnamespace and case relkind
        when 'S' then has_sequence_privilege('${role}', oid, 'usage, select, update')
        when 'i' then false
        else has_table_privilege('${role}', oid, 'select, insert, update, delete, truncate') end
      union all
      select proname from pg_proc
      where pronamespace = 'public'::regnamespace and has_function_privilege('${role}', oid, 'execute')`);

  test.each(['anon', 'authenticated'])(
    '%s may use no table, sequence or function',
    async (role) => {
      expect(await grantedTo('service_role')).toEqual(
        expect.arrayContaining([...tables, 'tasks_id_seq', 'golare_load_game']),
      );
      expect(await grantedTo(role)).toEqual([]);
      for (const statement of ['select from games', `select golare_read_lease('{}')`]) {
        await expect(queryOnce(url, `set role ${role}; ${statement}`)).rejects.toThrow(
          'permission denied',
        );
      }
    },
  );

  test('the publishable key gets no row and no answer, where the secret key does', async () => {
    const [secret, anyone] = [supabase.secretKey, supabase.publishableKey].map(clientWith);
    const readLease = (client) => client.rpc('golare_read_lease', { args: { from: 'test' } });
    expect((await secret.from('games').select()).data).toHaveLength(1);
    expect((await readLease(secret)).data).toMatchObject({ botId: 1 });

    for (const table of tables) expect((await anyone.from(table).select()).data ?? []).toEqual([]);
    expect(await readLease(anyone)).toMatchObject({ data: null, error: { code: '42501' } });
  });

  test('row security hides every row even if the tables are granted again', async () => {
    expect(
      await namesOf(
        `select tablename as name from pg_tables where schemaname = 'public' and not rowsecurity`,
      ),
    ).toEqual([]);
    await queryOnce(url, 'grant select on games to anon');
    expect(await clientWith(supabase.publishableKey).from('games').select()).toMatchObject({
      data: [],
      error: null,
    });
    await migrateServer(url);
    expect(await grantedTo('anon')).toEqual([]);
  });
});
