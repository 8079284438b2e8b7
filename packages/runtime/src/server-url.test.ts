import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { loadSettings } from './settings.ts';

const load = (url) => () =>
  loadSettings('tool', { [url.startsWith('redis') ? 'REDIS_URL' : 'DATABASE_URL']: url });

test.each([
  'postgres://golare:hem#lig@db:5432/golare',
  'postgres://golare:hem/lig@db/golare',
  'postgres://golare:hem?lig@db/golare',
  'postgres://golare:hem?l=ig@db/golare',
  'postgres://golare:123/hemlig@db/golare',
  'postgres://golare:h@em/lig@db/golare',
  'postgres://golare:hem%e5lig@db/golare',
  'redis://:hem#lig@cache:6379',
  'redis://:hem%lig@cache:6379',
  // This is what `.env` leaves of a password with a #.
  'postgres://golare:hem',
])('%s is told to encode its password, which is not repeated', (url) => {
  expect(load(url)).toThrow(/_URL has a password that needs percent-encoding; write # as %23/);
  expect(load(url)).not.toThrow(/hem|lig/);
});

test.each([
  'postgres://golare:hem%23lig@db:5432/golare',
  'postgres://golare:hem@lig:!$@db/golare',
  'postgres://golare:100%@db/golare',
  'postgres://db:5432',
  'postgres://[::1]:5432/golare?user=golare@example',
  'postgresql://golare:hemlig@/golare?host=/run/postgresql',
  'postgres:///golare',
  'redis://cache:6379?family=6',
  'rediss://:hem%2Flig@cache:6379/2',
])('%s is taken', (url) => {
  expect(load(url)).not.toThrow();
});

test("a certificate authority's file must be there, hold a certificate and be used", () => {
  expect(load('postgres://db/golare?sslrootcert=gone.pem')).toThrow(/gone.pem.*cannot be read/);
  const other = fileURLToPath(new URL('../package.json', import.meta.url));
  expect(load(`rediss://cache?sslrootcert=${other}`)).toThrow('holds no certificate');
  expect(load(`redis://cache?sslrootcert=${other}`)).toThrow('start it with rediss://');
});
