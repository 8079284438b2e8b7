import { execFile, execFileSync } from 'node:child_process';
import { chown, copyFile, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import type { Certificates } from './certificates.ts';
import { requireProgram } from './programs.ts';
import { freePort, type ServerProcess, startServerProcess } from './server-process.ts';

export interface PostgresServer {
  /** Creates an empty database and gives its URL. */
  createDatabase(): Promise<string>;
  /** Shuts down, cutting every connection, and keeps the data for `resume`. */
  halt(): Promise<void>;
  resume(): Promise<void>;
  stop(): Promise<void>;
}

/** Every user but `postgres` needs a password, so that a refused one can be staged. */
const ACCESS = 'host all postgres 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n';

/** Runs one statement on a connection of its own. */
export async function queryOnce<Row extends pg.QueryResultRow>(
  url: string,
  sql: string,
  parameters: unknown[] = [],
): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(sql, parameters)).rows;
  } finally {
    await client.end();
  }
}

/** Picks the user to run Postgres as, since it refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A real Postgres on loopback, in a scratch folder. Only `durable` waits for the disk, and with `tls` it takes nothing else. */
export async function startPostgres({
  durable = false,
  tls,
}: {
  durable?: boolean;
  tls?: Certificates;
} = {}): Promise<PostgresServer> {
  const program = await realpath(requireProgram('postgres'));
  const folder = await mkdtemp(join(tmpdir(), 'golare-postgres-'));
  const user = unprivilegedUser();
  if (user) await chown(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  await promisify(execFile)(
    join(dirname(program), 'initdb'),
    ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  );
  await writeFile(join(folder, 'pg_hba.conf'), tls ? ACCESS.replaceAll('host', 'hostssl') : ACCESS);
  for (const [name, file] of tls
    ? Object.entries({ 'server.crt': tls.certificate, 'server.key': tls.key })
    : []) {
    await copyFile(file, join(folder, name));
    if (user) await chown(join(folder, name), user.uid, user.gid);
  }

  const port = String(await freePort());
  const flags = [
    '-h',
    '127.0.0.1',
    '-p',
    port,
    '-k',
    '',
    ...(durable ? [] : ['-F']),
    ...(tls ? ['-l'] : []),
  ];
  const launch = (): Promise<ServerProcess> =>
    startServerProcess([program, '-D', folder, ...flags], {
      ...options,
      ready: /ready to accept connections/,
    });
  const query = tls ? `?sslrootcert=${tls.authority}` : '';
  const urlOf = (database: string): string =>
    `postgres://postgres@127.0.0.1:${port}/${database}${query}`;
  let server = await launch();
  let databases = 0;

  return {
    async createDatabase() {
      const name = `golare_${++databases}`;
      await queryOnce(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async halt() {
      await server.end('SIGINT');
    },
    async resume() {
      server = await launch();
    },
    async stop() {
      await server.end('SIGQUIT');
      await rm(folder, { recursive: true, force: true });
    },
  };
}
