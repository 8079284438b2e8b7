import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const CURRENT_BUILD = new URL('../../../scripts/current-build.mjs', import.meta.url).href;

/** Runs `work` with the path of a copy of the built command, in which some code or data is changed. */
export async function withChangedBuild<T>(
  [from, to]: readonly [from: RegExp, to: string],
  work: (command: string) => Promise<T>,
): Promise<T> {
  const script = `console.log((await import(${JSON.stringify(CURRENT_BUILD)})).command)`;
  const original = execFileSync(process.execPath, ['--input-type=module', '-e', script]);
  const source = dirname(String(original).trim());
  // It lies beside the original, since a build finds its data files by relative paths.
  const copy = `${source}-changed-${process.pid}`;
  cpSync(source, copy, { recursive: true });
  try {
    const changed = readdirSync(copy)
      .filter((name) => /\.js(on)?$/.test(name))
      .map((name) => ({ path: join(copy, name), code: readFileSync(join(copy, name), 'utf8') }))
      .filter(({ code }) => code.search(from) >= 0);
    if (changed.length === 0) throw new Error(`The build has no ${from}`);
    for (const { path, code } of changed) writeFileSync(path, code.replace(from, to));
    return await work(join(copy, 'golare.js'));
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
