import { expect, test } from '@jest/globals';
import { readSource, sourcesOf, workspacePlaces } from '../repository.fixture.ts';

const EXPORTED_TYPE = /^export (?:type|interface|class) (\w+)/gm;

test('the name of an exported type means one thing across the workspace', () => {
  const homes = new Map();
  for (const file of workspacePlaces().flatMap(sourcesOf)) {
    for (const [, name] of readSource(file).matchAll(EXPORTED_TYPE)) {
      homes.set(name, [...(homes.get(name) ?? []), file]);
    }
  }
  expect(homes.get('Store')).toEqual(['packages/store/src/store.ts']);
  expect([...homes].filter(([, places]) => places.length > 1)).toEqual([]);
});
