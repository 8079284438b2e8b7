import { dirname, join, relative, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT, readSource, sourcesOf, workspacePlaces } from '../repository.fixture.ts';

const SHAPES = ['game/shapes', 'behavior/shapes'];
const SERVICE = ['game', 'host', 'store', 'queues', 'runtime'];
const SERVICES = ['bot-gateway', 'analysis-worker'];

/** What each place may import from the workspace. A package's name allows all of its entries. */
const MAY_IMPORT = {
  'packages/game': [],
  'packages/behavior': ['game/languages'],
  'packages/recap': ['game/shapes'],
  'packages/runtime': [],
  'packages/terminal': [],
  'packages/testing': [],
  'packages/fake-telegram': ['game', 'terminal'],
  'packages/screens': ['game', 'behavior'],
  'packages/voice': ['game', 'behavior', 'screens', 'runtime/user-error'],
  'packages/chat-import': ['behavior', 'runtime', 'terminal'],
  'packages/store': [...SHAPES, 'runtime'],
  'packages/queues': ['runtime'],
  'packages/host': ['store', 'queues', 'runtime', 'terminal'],
  'services/bot-gateway': [...SERVICE, 'behavior/capture', 'behavior/nicknames', 'screens'],
  'services/analysis-worker': [...SERVICE, 'behavior', 'voice', 'recap'],
  'packages/jobs': ['analysis-worker', 'store', 'queues', 'runtime', 'voice'],
  'packages/sandbox': [...SERVICE, ...SERVICES, 'behavior', 'fake-telegram', 'terminal'],
  'packages/simulation': [
    ...[...SERVICE, ...SERVICES, 'behavior', 'voice', 'screens'],
    ...['fake-telegram', 'sandbox', 'terminal'],
  ],
};
const WIRES_ALL = ['packages/cli', 'packages/bench', 'packages/e2e'];

/** The libraries that hold a secret, a connection or much memory, and the one place for each. */
const HOMES = {
  grammy: 'services/bot-gateway/',
  openai: 'packages/voice/',
  '@napi-rs/canvas': 'packages/recap/',
  bullmq: 'packages/queues/',
  ioredis: 'packages/queues/',
  '@supabase/supabase-js': 'packages/store/',
  '@electric-sql/pglite': 'packages/store/',
};

const places = workspacePlaces();
const imports = places.flatMap((place) =>
  sourcesOf(place)
    .filter((file) => !/\.(test|fixture)\.ts$/.test(file))
    .flatMap((file) => {
      const found = readSource(file).matchAll(/(?:from |^import |import\()'([^']+)'/gm);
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

/** The first chain of imports that leads back to where it began, or null if there is none. */
function findCycle(edges) {
  const cleared = new Set();
  function follow(path) {
    const last = path.at(-1);
    if (path.indexOf(last) < path.length - 1) return path.slice(path.indexOf(last));
    if (cleared.has(last)) return null;
    for (const [from, to] of edges) {
      const cycle = from === last && follow([...path, to]);
      if (cycle) return cycle;
    }
    cleared.add(last);
    return null;
  }
  return edges.reduce((cycle, [from]) => cycle ?? follow([from]), null);
}

test('no file imports itself through others, not even for types', () => {
  const edges = imports
    .filter(({ specifier }) => specifier.startsWith('.'))
    .map(({ file, specifier }) => [file, join(dirname(file), specifier)]);
  expect(findCycle(edges)).toBeNull();

  const [from, to] = edges[0];
  expect(findCycle([...edges, [to, from]])).toEqual([from, to, from]);
});

test('no production path imports test data or a simulator', () => {
  const SIMULATORS = ['sandbox', 'fake-telegram', 'simulation', 'testing', 'e2e', 'bench'];
  const isSimulator = (name) => SIMULATORS.some((simulator) => name.includes(`/${simulator}`));
  const wrong = imports.filter(
    ({ place, specifier }) =>
      !isSimulator(place) &&
      (/\.(fixture|test)\.ts$|\/samples/.test(specifier) ||
        // The commands `start`, `simulate`, `faults`, `balance` and `preview` run simulators.
        (place !== 'packages/cli' && specifier.startsWith('@golare/') && isSimulator(specifier))),
  );
  expect(wrong).toEqual([]);
});
