import { expect, test } from '@jest/globals';
import { SCHEMA_VERSION } from '../migrations.ts';
import { openPglite } from './pglite.ts';

const SCHEMA = `
  select pg_get_functiondef(oid) as part from pg_proc where starts_with(proname, 'golare_')
  union all select concat_ws(' ', table_name, column_name, data_type, column_default)
    from information_schema.columns where table_schema = 'public'
  union all select indexdef from pg_indexes where schemaname = 'public'
  order by 1`;

async function schemaOf(port) {
  return (await port.session.run((db) => db.query(SCHEMA)).finally(port.close)).rows;
}

test('a database from the kept image has the schema that the migrations give today', async () => {
  const [kept, fresh] = [await openPglite(null), await openPglite(null, SCHEMA_VERSION)];
  expect(kept.migrated).toEqual([]);
  expect(fresh.migrated).not.toEqual([]);
  expect(await schemaOf(kept)).toEqual(await schemaOf(fresh));
});
