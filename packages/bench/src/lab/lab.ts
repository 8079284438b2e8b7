import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Teardown } from '@golare/cli/teardown';
import { type PostgresServer, type RedisServer, startPostgres, startRedis } from '@golare/testing';

export const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));

/** What a row is given. All that it starts goes on its `teardown`. */
export interface Lab {
  /** The `golare` command, built as the package and the image have it. */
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
  // A build finds its libraries and data files in the folder above its own.
  const build = scratchFolder(teardown, join(ROOT, '.bench-'));
  const building = promisify(execFile)(process.execPath, [join(ROOT, 'scripts/build.mjs'), build]);
  const [postgres, redis] = await Promise.all([
    own(teardown, startPostgres({ durable: true }), (server) => server.stop()),
    own(teardown, startRedis(), (server) => server.stop()),
    own(teardown, building, () => undefined),
  ]);
  let number = 0;
  return { golare: join(build, 'golare.js'), postgres, redis, nextNumber: () => number++ };
}
