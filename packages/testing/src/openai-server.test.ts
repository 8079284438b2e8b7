import { afterAll, beforeAll, expect, test } from '@jest/globals';
import OpenAI from 'openai';
import { type OpenAiServer, startOpenAiServer } from './openai-server.ts';

let server: OpenAiServer;
const ask = (extra = {}, apiKey = server.apiKey) =>
  new OpenAI({ apiKey, baseURL: server.url, maxRetries: 0 }).chat.completions.create({
    model: 'gpt-6-luna',
    messages: [{ role: 'user', content: 'Säg något.' }],
    ...extra,
  });
const strict = (schema) => ({
  response_format: { type: 'json_schema', json_schema: { name: 'x', strict: true, schema } },
});
const word = { type: 'object', properties: { word: { type: 'string' } } };

beforeAll(async () => {
  server = await startOpenAiServer();
});
afterAll(() => server.close());

test.each([
  ['max_tokens', { max_tokens: 5 }, 400],
  ['temperature', { temperature: 1 }, 400],
  ['an unknown model', { model: 'gpt-4.1-nano' }, 404],
  ['a schema with an array for a root', strict({ type: 'array' }), 400],
  ['a schema open to more keys', strict({ ...word, required: ['word'] }), 400],
  ['an optional field', strict({ ...word, additionalProperties: false }), 400],
])('refuses %s', async (_, extra, status) => {
  await expect(ask(extra)).rejects.toMatchObject({ status });
});

test('refuses a wrong key', async () => {
  await expect(ask({}, 'sk-wrong')).rejects.toMatchObject({ status: 401 });
});

test('fills a schema with scripted prose, then returns to its default', async () => {
  server.enqueue({ kind: 'say', text: 'tjena' });
  const scripted = await ask(strict({ ...word, required: ['word'], additionalProperties: false }));
  expect(JSON.parse(scripted.choices[0].message.content)).toEqual({ word: 'tjena' });
  expect(scripted.usage.prompt_tokens).toBeGreaterThan(0);
  const [first, second] = [await ask(), await ask()];
  expect(first.choices[0].message.content).not.toBe(second.choices[0].message.content);
});
