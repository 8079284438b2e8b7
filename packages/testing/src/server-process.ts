import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { until } from './until.ts';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export interface ServerProcess {
  readonly child: ChildProcess;
  /** All that it has written, to either stream. */
  output(): string;
  /** Sends the signal and gives the exit code, which is null if the signal killed it. */
  end(signal: NodeJS.Signals): Promise<number | null>;
}

/** Starts a program and waits until it prints that it is ready. */
export async function startServerProcess(
  [program, ...args]: readonly [string, ...string[]],
  { ready, ...options }: SpawnOptions & { ready: RegExp },
): Promise<ServerProcess> {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = new Promise<number | null>((resolve) => child.once('exit', resolve));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (chunk) => {
      output += chunk;
    });
  }
  const end = (signal: NodeJS.Signals): Promise<number | null> => {
    child.kill(signal);
    return exited;
  };
  try {
    await until('it to be ready', () => ready.test(output) || child.exitCode !== null, 120_000);
  } finally {
    if (!ready.test(output)) await end('SIGKILL');
  }
  if (!ready.test(output)) throw new Error(`${program} did not start:\n${output}`);
  return { child, output: () => output, end };
}
