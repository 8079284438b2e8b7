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

interface PostgresOptions {
  /** Whether a commit waits for the disk. */
  readonly durable?: boolean;
  /** With these, the server takes nothing but TLS. */
  readonly tls?: Certificates;
}

const INITDB_FLAGS = [
  '--username=postgres',
  '--auth=trust',
  '--encoding=UTF8',
  '--no-locale',
  '--no-sync',
];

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

interface SystemUser {
  readonly uid: number;
  readonly gid: number;
}

/** Picks the user to run Postgres as, since it refuses to run as root. */
function unprivilegedUser(): SystemUser | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** Creates a data folder that takes connections only over loopback, and with `tls` only over TLS. */
async function createDataFolder(
  initdb: string,
  user: SystemUser | undefined,
  tls: Certificates | undefined,
): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'golare-postgres-'));
  const handOver = async (path: string): Promise<void> => user && chown(path, user.uid, user.gid);
  await handOver(folder);
  await promisify(execFile)(initdb, [`--pgdata=${folder}`, ...INITDB_FLAGS], {
    ...user,
    cwd: folder,
  });
  await writeFile(join(folder, 'pg_hba.conf'), tls ? ACCESS.replaceAll('host', 'hostssl') : ACCESS);
  const copies = tls ? { 'server.crt': tls.certificate, 'server.key': tls.key } : {};
  for (const [name, file] of Object.entries(copies)) {
    await copyFile(file, join(folder, name));
    await handOver(join(folder, name));
  }
  return folder;
}

/** Starts a real Postgres on loopback, in a scratch folder. */
export async function startPostgres({
  durable = false,
  tls,
}: PostgresOptions = {}): Promise<PostgresServer> {
  const program = await realpath(requireProgram('postgres'));
  const user = unprivilegedUser();
  const folder = await createDataFolder(join(dirname(program), 'initdb'), user, tls);
  const port = await freePort();
  const settings = {
    listen_addresses: '127.0.0.1',
    port,
    unix_socket_directories: '',
    fsync: durable,
    ssl: tls !== undefined,
  };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const launch = (): Promise<ServerProcess> =>
    startServerProcess([program, '-D', folder, ...flags], {
      ...user,
      cwd: folder,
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
