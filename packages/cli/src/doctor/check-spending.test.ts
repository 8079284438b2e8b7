import { loadSettings } from '@golare/runtime';
import { expect, test } from '@jest/globals';
import { checkSpending } from './check-spending.ts';

const warningsFor = (env) =>
  checkSpending(loadSettings('tool', { OPENAI_API_KEY: 'sk-local', ...env }))
    .filter(({ status }) => status === 'warn')
    .map(({ check }) => check);

test('a key needs a list of groups or a daily budget', () => {
  expect(warningsFor({})).toEqual(['spending']);
  expect(warningsFor({ ALLOWED_CHATS: '-1' })).toEqual([]);
  expect(warningsFor({ DAILY_BUDGET_USD: '0' })).toEqual([]);
  expect(warningsFor({ OPENAI_API_KEY: '' })).toEqual([]);
});

test.each(['OPENAI_MODEL', 'TONE_MODEL'])('another %s needs its own prices', (name) => {
  const env = { DAILY_BUDGET_USD: '1', [name]: 'larger' };
  expect(warningsFor(env)).toEqual(['prices']);
  expect(warningsFor({ ...env, OPENAI_PRICE_INPUT: '2' })).toEqual(['prices']);
  expect(warningsFor({ ...env, OPENAI_PRICE_INPUT: '0', OPENAI_PRICE_OUTPUT: '0' })).toEqual([]);
});
