import { mkdtempSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Teardown } from '@golare/runtime';
import { type PostgresServer, type RedisServer, startPostgres, startRedis } from '@golare/testing';

const LAUNCHER = fileURLToPath(new URL('../../../../scripts/golare.mjs', import.meta.url));

/** What a row is given. All that it starts goes on its `teardown`. */
export interface Lab {
  /** The script that `npm start` runs. */
  readonly golare: string;
  readonly postgres: PostgresServer;
  readonly redis: RedisServer;
  /** A number that no other row has, for a Redis database. */
  nextNumber(): number;
  readonly teardown: Teardown;
  say(line: string): void;
}

/** Books the stop before the start has ended, so that Ctrl-C in between leaves nothing behind. */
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
  return { golare: LAUNCHER, postgres, redis, nextNumber: () => number++ };
}
