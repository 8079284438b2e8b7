import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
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

/** A real Redis on loopback that saves nothing. */
export async function startRedis(): Promise<RedisServer> {
  const program = requireProgram('redis-server');
  const port = String(await freePort());
  const launch = (): Promise<ServerProcess> =>
    startServerProcess([program, '--bind', '127.0.0.1', '--port', port, '--save', ''], {
      cwd: tmpdir(),
      ready: /Ready to accept connections/,
    });
  let server = await launch();
  return {
    url: `redis://127.0.0.1:${port}`,
    async command(...words) {
      const cli = join(dirname(program), 'redis-cli');
      return (await promisify(execFile)(cli, ['-p', port, ...words])).stdout.trim();
    },
    async stop() {
      await server.end('SIGKILL');
    },
    async resume() {
      server = await launch();
    },
  };
}
