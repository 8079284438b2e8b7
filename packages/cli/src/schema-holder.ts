import { type DatabaseSettings, type Settings, UserError } from '@golare/runtime';

/** Gives the database in the form through which its schema can be changed. */
export function schemaHolderOf({
  database,
  databaseUrl,
}: Settings): Exclude<DatabaseSettings, { kind: 'supabase' }> {
  if (databaseUrl) return { kind: 'postgres', url: databaseUrl };
  if (database.kind === 'embedded') return database;
  throw new UserError(
    "Supabase's API cannot change a schema. Set DATABASE_URL to the project's session pooler address (`supabase db push` can also migrate).",
  );
}
