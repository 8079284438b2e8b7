import { parseEnv } from 'node:util';
import { loadSettings } from '@golare/runtime';
import { expect, test } from '@jest/globals';
import { readSource, workspacePlaces } from '../repository.fixture.ts';

/** The libraries that a workspace package needs at run time, as `name@range`. */
function librariesOf(name) {
  const place = workspacePlaces().find((folder) => folder.endsWith(`/${name}`));
  const { dependencies = {} } = JSON.parse(readSource(`${place}/package.json`));
  return Object.entries(dependencies).flatMap(([needed, range]) =>
    needed.startsWith('@golare/') ? librariesOf(needed.split('/')[1]) : [`${needed}@${range}`],
  );
}

test('the root package.json lists the very libraries that the command needs', () => {
  const listed = Object.entries(JSON.parse(readSource('package.json')).dependencies);
  expect(listed.map((entry) => entry.join('@')).sort()).toEqual(
    [...new Set(librariesOf('cli'))].sort(),
  );
});

test('.env.example holds no value, and the defaults in its comments are the true ones', () => {
  const example = readSource('.env.example');
  expect(Object.values(parseEnv(example)).join('')).toBe('');

  const { given, ...shown } = loadSettings('start', parseEnv(example.replace(/^# (?=\w+=)/gm, '')));
  expect(given).toContain('QUICK_ROUND_SECONDS');
  expect(loadSettings('start', {})).toMatchObject(shown);
});
