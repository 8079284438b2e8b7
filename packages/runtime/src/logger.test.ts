import { expect, test } from '@jest/globals';
import { createLogger, describeError } from './logger.ts';

test('a logged error loses its payload, and any token, key or password in its message', () => {
  const lines = [];
  const secrets = ['123456:AAHdqTcvCH1vGWJxfSeofSAs0K5PALDsaw', 'sk-proj-abc', 'lösen'];
  const message = `POST /bot${secrets[0]}/x with ${secrets[1]} at postgres://me:${secrets[2]}@db`;
  const err = Object.assign(new Error(message), { payload: { text: 'Din roll: Golare' } });
  createLogger('info', { write: (line) => lines.push(line) }).error({ err }, 'Failed');

  expect(JSON.parse(lines[0]).err.message).toMatch(/^Error: POST/);
  for (const secret of [...secrets, 'Golare']) expect(lines[0]).not.toContain(secret);
});

test('a password with an @ in it is hidden whole', () => {
  const error = new Error('Cannot use postgres://me:hem@lig@db/golare');
  expect(describeError(error)).toBe('Error: Cannot use postgres://…@db/golare');
});
