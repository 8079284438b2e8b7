import { loadSettings, type Settings, UserError } from '@golare/runtime';
import { Command } from 'commander';

export function migrateCommand(): Command {
  return new Command('migrate')
    .description('apply the migrations that DATABASE_URL, or else the embedded database, lacks')
    .action(async () => {
      const applied = await migrate(loadSettings());
      for (const file of applied) console.log(`Applied ${file}`);
      console.log('The database is up to date.');
    });
}

async function migrate({ database, databaseUrl }: Settings): Promise<readonly string[]> {
  const { migrateServer, openEmbedded } = await import('@golare/store');
  if (databaseUrl) return migrateServer(databaseUrl);
  if (database.kind !== 'embedded') {
    throw new UserError(
      "Supabase's API cannot change a schema. Set DATABASE_URL to the project's connection string, or run `supabase db push`.",
    );
  }
  const port = await openEmbedded(database.dataDir);
  await port.close();
  return port.migrated;
}
