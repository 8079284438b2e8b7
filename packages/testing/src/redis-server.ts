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

/** A real Redis on loopback that saves nothing. With `tls` it takes nothing else. */
export async function startRedis({ tls }: { tls?: Certificates } = {}): Promise<RedisServer> {
  const program = requireProgram('redis-server');
  const port = String(await freePort());
  const ports = tls
    ? [
        '--port',
        '0',
        '--tls-port',
        port,
        '--tls-auth-clients',
        'no',
        '--tls-cert-file',
        tls.certificate,
        '--tls-key-file',
        tls.key,
      ]
    : ['--port', port];
  const launch = (): Promise<ServerProcess> =>
    startServerProcess([program, '--bind', '127.0.0.1', ...ports, '--save', ''], {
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
