import type { Rig } from './rig.fixture.ts';

/** The tables of every schema that hold a match. The embedded queues are among them. */
export async function tablesHolding({ sql }: Rig, trace: RegExp): Promise<string[]> {
  const tables = await sql<{ name: string }>(
    `select format('%I.%I', schemaname, tablename) as name from pg_tables
     where schemaname not in ('pg_catalog', 'information_schema') order by 1`,
  );
  const holding: string[] = [];
  for (const { name } of tables) {
    const rows = await sql(`select from ${name} t where t::text ~* $1`, [trace.source]);
    if (rows.length > 0) holding.push(name);
  }
  return holding;
}
