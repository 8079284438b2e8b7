import { randomBytes } from 'node:crypto';
import { reasonOf, UserError } from '@golare/runtime';
import { migrateServer, openScratch } from '@golare/store';
import pg from 'pg';

/** One session on a migrated database that is thrown away when it closes. */
export interface ScratchDatabase {
  /** Gives the rows of the script's last statement. */
  sql<Row extends object>(script: string): Promise<Row[]>;
  close(): Promise<void>;
}

export async function scratchInMemory(): Promise<ScratchDatabase> {
  const port = await openScratch();
  return {
    async sql<Row>(script: string) {
      const results = await port.session.run((db) => db.exec(script));
      return (results.at(-1)?.rows ?? []) as Row[];
    },
    close: () => port.close(),
  };
}

/** Creates a database beside the one that `url` names, which is left alone. */
export async function scratchOnServer(url: string): Promise<ScratchDatabase> {
  const name = `golare_faults_${randomBytes(4).toString('hex')}`;
  const owner = await connect(url);
  await owner.query(`create database ${name}`).catch(async (error: unknown) => {
    await owner.end();
    throw unusable(error);
  });
  const own = Object.assign(new URL(url), { pathname: name }).href;
  await migrateServer(own);
  const session = await connect(own);
  session.setTypeParser(pg.types.builtins.INT8, Number);
  await session.query('set synchronous_commit = off');
  return {
    sql: async (script) => [await session.query(script)].flat().at(-1)?.rows ?? [],
    async close() {
      await session.end();
      await owner.query(`drop database ${name}`).finally(() => owner.end());
    },
  };
}

async function connect(url: string): Promise<pg.Client> {
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url))
    throw unusable('not a postgres:// URL');
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5000 });
  await client.connect().catch((error: unknown) => {
    throw unusable(error);
  });
  return client;
}

function unusable(error: unknown): UserError {
  return new UserError(
    `Cannot use --postgres (${reasonOf(error)}). Give the URL of a user who may create databases.`,
  );
}
