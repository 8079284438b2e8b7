import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadSettings } from '@golare/runtime';
import { openEmbedded } from '@golare/store';
import { until } from '@golare/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Shell } from '../golare-process.fixture.ts';
import { readHelp, readJsonKeys, readMetrics, readRoute } from './probe.fixture.ts';

const FOLDER = fileURLToPath(new URL('4f82c73/', import.meta.url));
const released = JSON.parse(readFileSync(join(FOLDER, 'interface.json'), 'utf8'));
const shell = new Shell({ DATA_DIR: 'data' });

afterAll(() => shell.close());

/** Additions are welcome, so only what has gone counts. */
function missing(promised, found) {
  return promised.filter((name) => !found.includes(name));
}

test.each(Object.entries(released.commands))(
  '`%s` takes all that it did',
  async (line, promised) => {
    const accepts = await readHelp(shell, line.split(' ').slice(1));
    expect(missing(promised, accepts)).toEqual([]);
  },
);

test('every released setting is still read', () => {
  const { given } = loadSettings('tool', released.settings);
  expect(missing(Object.keys(released.settings), [...given])).toEqual([]);
});

describe('on a released backup', () => {
  let port;

  // Commands reach an open database through its folder, which saves each from opening its own.
  beforeAll(async () => {
    port = await openEmbedded(join(shell.folder, 'data'), { scratch: true });
    const restored = await shell.run(['restore', join(FOLDER, 'mid-vote.jsonl')]);
    expect(restored).toMatchObject({ code: 0 });
  });

  afterAll(() => port?.close());

  test.each(Object.entries(released.json))(
    '`%s` prints every key that it did',
    async (line, promised) => {
      expect(missing(promised, await readJsonKeys(shell, line))).toEqual([]);
    },
  );
});

describe('a running instance', () => {
  let url;

  beforeAll(async () => {
    ({ url } = await shell.start('start'));
    await until('it is ready', async () => (await fetch(`${url}/readyz`)).ok);
  });

  test.each(Object.entries(released.routes))('answers %s with %s', async (route, answer) => {
    expect(await readRoute(url, route)).toBe(answer);
  });

  test('has every released metric', async () => {
    expect(missing(released.metrics, await readMetrics(url))).toEqual([]);
  });
});
