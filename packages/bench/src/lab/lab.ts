import { mkdtempSync, rmSync } from 'node:fs';
import type { Teardown } from '@golare/runtime';
import { type PostgresServer, type RedisServer, startPostgres, startRedis } from '@golare/testing';

/** The servers that a benchmark runs on. It adds all that it starts to `teardown`. */
export interface Lab {
  readonly postgres: PostgresServer;
  readonly redis: RedisServer;
  /** A number that no other row has, for a Redis database. */
  nextNumber(): number;
  readonly teardown: Teardown;
  say(line: string): void;
}

/** Adds the stop to the teardown while the start is under way, so that Ctrl-C leaves nothing behind. */
export function own<T>(
  teardown: Teardown,
  starting: Promise<T>,
  stop: (started: T) => unknown,
): Promise<T> {
  teardown.add(() => starting.then(stop, () => undefined));
  return starting;
}

export function scratchFolder(teardown: Teardown, prefix: string): string {
  const folder = mkdtempSync(prefix);
  teardown.add(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function openLab(teardown: Teardown): Promise<Omit<Lab, 'teardown' | 'say'>> {
  const [postgres, redis] = await Promise.all([
    own(teardown, startPostgres({ durable: true }), (server) => server.stop()),
    own(teardown, startRedis(), (server) => server.stop()),
  ]);
  let number = 0;
  return { postgres, redis, nextNumber: () => number++ };
}
