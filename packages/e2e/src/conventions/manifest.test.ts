import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { loadSettings } from '@golare/runtime';
import { expect, test } from '@jest/globals';

const ROOT = new URL('../../../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8');

/** The libraries that a workspace package needs at run time, as `name@range`. */
function librariesOf(name) {
  const path = ['packages', 'services']
    .map((top) => `${top}/${name}/package.json`)
    .find((candidate) => existsSync(new URL(candidate, ROOT)));
  return Object.entries(JSON.parse(read(path)).dependencies ?? {}).flatMap(([needed, range]) =>
    needed.startsWith('@golare/') ? librariesOf(needed.split('/')[1]) : [`${needed}@${range}`],
  );
}

test('the root package.json lists the very libraries that the command needs', () => {
  const listed = Object.entries(JSON.parse(read('package.json')).dependencies);
  expect(listed.map((entry) => entry.join('@')).sort()).toEqual(
    [...new Set(librariesOf('cli'))].sort(),
  );
});

test('.env.example holds no value, and the defaults in its comments are the true ones', () => {
  const example = read('.env.example');
  expect(Object.values(parseEnv(example)).join('')).toBe('');

  const { given, ...shown } = loadSettings('start', parseEnv(example.replace(/^# (?=\w+=)/gm, '')));
  expect(given).toContain('QUICK_ROUND_SECONDS');
  expect(loadSettings('start', {})).toMatchObject(shown);
});
