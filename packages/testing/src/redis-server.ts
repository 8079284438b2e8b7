import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Certificates } from './certificates.ts';
import { requireProgram } from './programs.ts';
import { freePort, type ServerProcess, startServerProcess } from './server-process.ts';

export interface RedisServer {
  readonly url: string;
  /** Runs a command through redis-cli and gives what it printed. */
  command(...words: string[]): Promise<string>;
  stop(): Promise<void>;
  /** Starts a stopped server again, empty, on the same port. */
  resume(): Promise<void>;
}

/** Gives the settings for TLS on a port, and turns the plain port off. */
function tlsSettings(port: string, { certificate, key }: Certificates): Record<string, string> {
  return {
    port: '0',
    'tls-port': port,
    'tls-auth-clients': 'no',
    'tls-cert-file': certificate,
    'tls-key-file': key,
  };
}

/** Starts a real Redis on loopback that saves nothing. With `tls` it takes nothing but TLS. */
export async function startRedis({ tls }: { tls?: Certificates } = {}): Promise<RedisServer> {
  const program = requireProgram('redis-server');
  const port = String(await freePort());
  const settings = { bind: '127.0.0.1', save: '', ...(tls ? tlsSettings(port, tls) : { port }) };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
  const launch = (): Promise<ServerProcess> =>
    startServerProcess([program, ...flags], {
      cwd: tmpdir(),
      ready: /Ready to accept connections/,
    });
  let server = await launch();
  return {
    url: tls
      ? `rediss://127.0.0.1:${port}?sslrootcert=${tls.authority}`
      : `redis://127.0.0.1:${port}`,
    async command(...words) {
      const cli = join(dirname(program), 'redis-cli');
      const trust = tls ? ['--tls', '--cacert', tls.authority] : [];
      return (await promisify(execFile)(cli, ['-p', port, ...trust, ...words])).stdout.trim();
    },
    async stop() {
      await server.end('SIGKILL');
    },
    async resume() {
      server = await launch();
    },
  };
}
