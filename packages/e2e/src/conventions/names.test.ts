import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
const EXPORTED_TYPE = /^export (?:type|interface|class) (\w+)/gm;

const files = ['packages', 'services']
  .flatMap((top) => readdirSync(join(ROOT, top)).map((name) => join(top, name, 'src')))
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
  )
  .filter((file) => file.endsWith('.ts'));

test('the name of an exported type means one thing across the workspace', () => {
  const homes = new Map();
  for (const file of files) {
    for (const [, name] of readFileSync(join(ROOT, file), 'utf8').matchAll(EXPORTED_TYPE)) {
      homes.set(name, [...(homes.get(name) ?? []), file]);
    }
  }
  expect(homes.get('Store')).toEqual(['packages/store/src/store.ts']);
  expect([...homes].filter(([, places]) => places.length > 1)).toEqual([]);
});
