import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const SHAPES = ['game/shapes', 'behavior/shapes'];

/** What each place may import from the workspace. A package's name allows all of its entries. */
const MAY_IMPORT = {
  'packages/game': [],
  'packages/behavior': [],
  'packages/recap': [],
  'packages/runtime': [],
  'packages/testing': [],
  'packages/voice': ['game', 'behavior'],
  'packages/store': [...SHAPES, 'runtime'],
  'packages/queues': ['runtime'],
  'packages/sandbox': ['game'],
  'services/bot-gateway': [
    ...['game', 'behavior/capture', 'voice/screens', 'recap'],
    ...['store', 'queues', 'runtime'],
  ],
  'services/analysis-worker': ['game', 'behavior', 'voice/guzman', 'store', 'queues', 'runtime'],
};
const WIRES_ALL = ['packages/cli', 'packages/bench'];

/** The libraries that hold a secret or a connection, and the one place for each. */
const HOMES = {
  grammy: 'services/bot-gateway/',
  openai: 'packages/voice/src/guzman/',
  bullmq: 'packages/queues/',
  ioredis: 'packages/queues/',
  '@supabase/supabase-js': 'packages/store/',
  '@electric-sql/pglite': 'packages/store/',
};

const places = ['packages', 'services'].flatMap((top) =>
  readdirSync(join(ROOT, top)).map((name) => `${top}/${name}`),
);
const imports = places.flatMap((place) =>
  readdirSync(join(ROOT, place, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.ts') && !/\.(test|fixture)\.ts$/.test(file))
    .flatMap((name) => {
      const file = `${place}/src/${name}`;
      const found = readFileSync(join(ROOT, file), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g);
      return [...found].map(([, specifier]) => ({ place, file, specifier }));
    }),
);
const isIn = (specifier, name) => specifier === name || specifier.startsWith(`${name}/`);

test('every place has its rule', () => {
  expect(places.filter((place) => !MAY_IMPORT[place] && !WIRES_ALL.includes(place))).toEqual([]);
  expect(imports).toContainEqual(expect.objectContaining({ specifier: '@golare/game/shapes' }));
});

test('packages import each other in one direction', () => {
  const wrong = imports.filter(
    ({ place, specifier }) =>
      specifier.startsWith('@golare/') &&
      MAY_IMPORT[place]?.every((name) => !isIn(specifier, `@golare/${name}`)),
  );
  expect(wrong).toEqual([]);
});

test('no relative import reaches into another package', () => {
  const wrong = imports.filter(({ place, file, specifier }) => {
    const target = relative(ROOT, resolve(ROOT, dirname(file), specifier));
    return specifier.startsWith('.') && !isIn(target, place) && target !== 'package.json';
  });
  expect(wrong).toEqual([]);
});

test.each(Object.entries(HOMES))('only one place imports %s', (library, home) => {
  const files = imports.filter(({ specifier }) => isIn(specifier, library)).map(({ file }) => file);
  expect(files).not.toEqual([]);
  expect(files.filter((file) => !file.startsWith(home))).toEqual([]);
});

test('the rules and the analysis do no I/O', () => {
  const isPure = ({ place, file }) =>
    ['packages/game', 'packages/behavior'].includes(place) && !file.includes('/training/');
  expect(imports.filter(isPure).filter(({ specifier }) => /^node:/.test(specifier))).toEqual([]);
});
