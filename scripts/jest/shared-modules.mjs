// The modules that a worker loads once, outside the sandbox, and lends to each of its test files.
// Loading them, and warming their code up, would otherwise cost most files more than their tests.
import { readdirSync, readFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';

const ROOT = new URL('../../', import.meta.url);
/** These are slow to load, and accept values from another realm. Express does not accept them. */
const LIBRARIES = ['@electric-sql/pglite', 'bullmq', 'fast-check', 'zod'];
/** Helpers of tests use Jest's globals, which exist only in the sandbox. */
const TEST_HELPERS = /\/packages\/testing\/|\.fixture\.ts$/;

register('./strip-types.mjs', import.meta.url);

function packagesIn(top) {
  return readdirSync(new URL(top, ROOT)).map((name) => new URL(`${top}/${name}/`, ROOT));
}

function entriesOf(folder) {
  const { exports = {} } = JSON.parse(readFileSync(new URL('package.json', folder), 'utf8'));
  const urls = Object.values(exports).map((entry) => new URL(entry, folder));
  return urls.filter(({ href }) => !TEST_HELPERS.test(href));
}

/** Gives a loader for each shared module, by its name or path. A test's own package is left out. */
export function sharedWith(testPath) {
  const entries = ['packages', 'services']
    .flatMap(packagesIn)
    .filter((folder) => !testPath.startsWith(fileURLToPath(folder)))
    .flatMap(entriesOf);
  return [
    ...LIBRARIES.map((name) => [name, () => import(name)]),
    ...entries.map((url) => [fileURLToPath(url), () => import(url)]),
  ];
}
