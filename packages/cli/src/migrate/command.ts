import { loadSettings, type Settings } from '@golare/runtime';
import { Command } from 'commander';
import { schemaHolderOf } from '../schema-holder.ts';

export function migrateCommand(): Command {
  return new Command('migrate')
    .description('apply the migrations that DATABASE_URL, or else the embedded database, lacks')
    .action(async () => {
      const applied = await migrate(loadSettings());
      for (const file of applied) console.log(`Applied ${file}`);
      console.log('The database is up to date.');
    });
}

async function migrate(settings: Settings): Promise<readonly string[]> {
  const { migrateServer, openEmbedded } = await import('@golare/store');
  const database = schemaHolderOf(settings);
  if (database.kind === 'postgres') return migrateServer(database.url);
  const port = await openEmbedded(database.dataDir);
  await port.close();
  return port.migrated;
}
