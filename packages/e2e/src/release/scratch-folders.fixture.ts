import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Teardown } from '@golare/runtime';
import { afterAll } from '@jest/globals';
import { ROOT } from '../repository.fixture.ts';

/** Installing is slow on a cold cache. */
export const INSTALL_TIMEOUT_MS = 420_000;

/** What `npm run` adds for its script, which a user's shell would not have. */
const FROM_NPM_RUN = /^npm_(?!config_)|^npm_config_(local_prefix|user_agent|loglevel)$|^INIT_CWD$/;

/** Runs a program as a user would, and gives its stdout. It rejects unless the program succeeds. */
export async function run(
  [program, ...args]: readonly [string, ...string[]],
  cwd: string,
): Promise<string> {
  const inherited = Object.entries(process.env).filter(([name]) => !FROM_NPM_RUN.test(name));
  const env = { ...Object.fromEntries(inherited), npm_config_audit: 'false' };
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

/** Empty folders outside the checkout. */
export class ScratchFolders {
  readonly #top = mkdtempSync(join(tmpdir(), 'golare-release-'));

  folder(name: string): string {
    const path = join(this.#top, name);
    mkdirSync(path);
    return path;
  }

  /** A fresh clone, which holds only what is committed. */
  async clone(name: string): Promise<string> {
    const path = this.folder(name);
    await run(['git', 'clone', '--quiet', ROOT, path], this.#top);
    return path;
  }

  remove(): void {
    rmSync(this.#top, { recursive: true, force: true });
  }
}

/** Folders for the tests of a file. They are removed after all that is added to `teardown` has stopped. */
export function useScratch(): { scratch: ScratchFolders; teardown: Teardown } {
  const [scratch, teardown] = [new ScratchFolders(), new Teardown()];
  teardown.add(() => scratch.remove());
  afterAll(() => teardown.run());
  return { scratch, teardown };
}
