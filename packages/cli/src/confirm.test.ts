import { PassThrough } from 'node:stream';
import { expect, test } from '@jest/globals';
import { confirm } from './confirm.ts';

function answer(typed, isTTY = true) {
  const input = Object.assign(new PassThrough().end(typed), { isTTY });
  return confirm('This erases all.', { input, output: new PassThrough() });
}

test.each(['y\n', 'Yes\n'])('%j goes ahead', async (typed) => {
  await expect(answer(typed)).resolves.toBeUndefined();
});

test.each(['\n', 'no\n', 'yesterday\n', ''])('%j stops', async (typed) => {
  await expect(answer(typed)).rejects.toThrow('Nothing was changed');
});

test('a script is not asked, but told of --yes', async () => {
  await expect(answer('y\n', false)).rejects.toThrow('This erases all. Add --yes');
});
