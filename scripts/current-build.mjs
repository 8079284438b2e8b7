// Gives the path of the command, built from the source as it is now. A start from a kept build
// saves the seconds that compiling each file on the way in would take.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const builds = join(root, 'node_modules/.cache/golare/builds');
/** A process that still runs may yet load a part of its build. */
const KEPT_MS = 7 * 24 * 3_600_000;

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === 'node_modules') return [];
    return entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name);
  });
}

function fingerprint() {
  const sources = ['packages', 'services', 'scripts'].flatMap((top) => filesIn(join(root, top)));
  const hash = createHash('sha256');
  for (const file of [join(root, 'package.json'), ...sources]) {
    const stats = statSync(file, { throwIfNoEntry: false });
    hash.update(`${file} ${stats?.size} ${stats?.ctimeMs}\n`);
  }
  return hash.digest('hex').slice(0, 16);
}

function dropOldBuilds() {
  for (const name of readdirSync(builds)) {
    const stats = statSync(join(builds, name), { throwIfNoEntry: false });
    if (stats?.mtimeMs < Date.now() - KEPT_MS)
      rmSync(join(builds, name), { recursive: true, force: true });
  }
}

function build(folder) {
  mkdirSync(builds, { recursive: true });
  dropOldBuilds();
  const draft = `${folder}-${process.pid}`;
  try {
    execFileSync(process.execPath, [join(root, 'scripts/build.mjs'), draft], { stdio: 'inherit' });
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    // esbuild has printed its own errors, and another process may have finished the same build.
    if (error.status) process.exit(error.status);
    if (!existsSync(folder)) throw error;
  }
}

const folder = join(builds, fingerprint());
if (!existsSync(folder)) build(folder);
export const command = join(folder, 'golare.js');
