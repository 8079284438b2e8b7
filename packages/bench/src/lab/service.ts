import { Shell } from '@golare/e2e/process';
import type { Environment } from '@golare/runtime';
import { until } from '@golare/testing';
import { type Lab, own } from './lab.ts';

export interface ResourceUsage {
  readonly cpuMs: number;
  /** Resident memory, which is watched only if the service was started with `collects`. */
  readonly peakBytes: number;
  /** The heap and its buffers, after a collection if the service was started with `collects`. */
  readonly heldBytes: number;
}

/** A `golare` process that has said that it is ready. */
export interface MeasuredService {
  usage(): Promise<ResourceUsage>;
  /** How many database calls it has made, by operation. */
  databaseCalls(): Promise<Map<string, number>>;
  /** Its log lines of a warning or worse. */
  complaints(): string[];
  stop(): Promise<unknown>;
}

export interface ServiceOptions {
  readonly env?: Environment;
  readonly collects?: boolean;
}

const PROBE = new URL('probe.mjs', import.meta.url).href;
const CALLS = /^golare_database_call_seconds_count\{operation="(\w+)"\} (\d+)$/gm;

/** Starts `golare` with the probe loaded, in a shell of its own, and waits until it is ready. */
export async function startService(
  { teardown }: Lab,
  command: 'gateway' | 'worker' | 'start',
  { env, collects = false }: ServiceOptions,
): Promise<MeasuredService> {
  const flags = ['--import', PROBE, ...(collects ? ['--expose-gc'] : [])];
  const shell = new Shell();
  teardown.add(() => shell.close());
  const starting = shell.start(command, env, flags);
  const { child, output, end, url } = await own(teardown, starting, ({ end }) => end('SIGKILL'));
  await until(`${command} to be ready`, async () => (await fetch(`${url}/readyz`)).ok);

  return {
    async usage() {
      const seen = output().length;
      child.kill('SIGUSR2');
      const answer = (): string | undefined => /usage (\{.*\})/.exec(output().slice(seen))?.[1];
      return JSON.parse(await until(`${command} to tell its usage`, answer));
    },
    async databaseCalls() {
      const metrics = await (await fetch(`${url}/metrics`)).text();
      return new Map([...metrics.matchAll(CALLS)].map(([, name = '', n]) => [name, Number(n)]));
    },
    complaints: () => output().match(/^\{"level":"(warn|error|fatal)".*/gm) ?? [],
    stop: () => end('SIGTERM'),
  };
}

/** The database calls that these services make during some work, by operation. */
export async function callsDuring(
  services: readonly MeasuredService[],
  work: () => Promise<unknown>,
): Promise<(isCounted: (operation: string) => boolean) => number> {
  const read = async (): Promise<[string, number][]> =>
    (await Promise.all(services.map((each) => each.databaseCalls()))).flatMap((map) => [...map]);
  const before = await read();
  await work();
  const after = await read();
  return (isCounted) => {
    const sum = (calls: [string, number][]): number =>
      calls.reduce((total, [operation, count]) => total + (isCounted(operation) ? count : 0), 0);
    return sum(after) - sum(before);
  };
}
