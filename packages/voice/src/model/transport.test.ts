import {
  CONTENT_FILTER,
  NO_CREDIT,
  OPENAI_HABITS,
  type OpenAiServer,
  startOpenAiServer,
} from '@golare/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import { CompatibleOpenAi, createTransport } from './transport.ts';

const REQUEST = {
  model: 'gpt-6-luna',
  prompt: { system: 'Du är Guzman.', user: 'Säg något.' },
  maxTokens: 50,
  format: { name: 'line', schema: z.object({ line: z.string() }) },
};
const USED = { outcome: 'ok', content: '{"line":"Tjena."}' };
const FIELDS = ['max_completion_tokens', 'max_tokens', 'store', 'reasoning_effort'];

let server: OpenAiServer;
beforeAll(async () => {
  server = await startOpenAiServer();
});
afterAll(() => server.close());

/** A new transport, to a server with these habits. */
function meet(habits) {
  server.adopt(habits);
  server.always({ kind: 'say', text: 'Tjena.' });
  server.requests.length = 0;
  const { apiKey, url: baseURL } = server;
  const send = createTransport(new CompatibleOpenAi({ apiKey, baseURL, maxRetries: 0 }));
  return () => send(REQUEST, new AbortController().signal);
}

function lastFields() {
  const request = server.requests.at(-1);
  const fields = FIELDS.filter((field) => field in request);
  return [...fields, request.response_format?.type].join(' ').trim();
}

describe.each(['openai', 'detail'])('with refusals in the %s style', (refusalStyle) => {
  test.each([
    [['reasoning_effort'], 'max_completion_tokens store json_schema'],
    [['store'], 'max_completion_tokens reasoning_effort json_schema'],
    [['max_completion_tokens'], 'max_tokens store reasoning_effort json_schema'],
    [['json_schema'], 'max_completion_tokens store reasoning_effort json_object'],
    [['response_format', 'store', 'max_completion_tokens', 'reasoning_effort'], 'max_tokens'],
  ])('only %j is given up, and is not sent again', async (refuses, fields) => {
    const ask = meet({ refuses, refusalStyle });
    expect(await ask()).toMatchObject(USED);
    const tries = server.requests.length;
    expect(await ask()).toMatchObject(USED);
    expect([server.requests.length, lastFields()]).toEqual([tries + 1, fields]);
  });
});

test('a model that must reason is asked to reason little', async () => {
  expect(await meet({ mustReason: true })()).toMatchObject(USED);
  expect(server.requests.map((request) => request.reasoning_effort)).toEqual(['none', 'low']);
});

test('a refusal that names no field is met by guesses, which are kept since they worked', async () => {
  const ask = meet({ refuses: ['store', 'json_schema'], refusalStyle: 'vague' });
  expect([await ask(), await ask()]).toMatchObject([USED, USED]);
  expect([server.requests.length, lastFields()]).toEqual([4, 'max_tokens json_object']);
});

test('a prompt that OpenAI refuses whatever the fields changes no later request', async () => {
  const ask = meet(OPENAI_HABITS);
  server.always({ kind: 'error', failure: { status: 400, message: 'The prompt is too long.' } });
  expect(await ask()).toEqual({ outcome: 'bad_request' });
  server.always({ kind: 'say', text: 'Tjena.' });
  expect(await ask()).toMatchObject(USED);
  expect(lastFields()).toBe('max_completion_tokens store reasoning_effort json_schema');
});

test.each([
  ['its fingerprint', 'fp_ollama', 'Tjena.'],
  ['a reply past the cap', undefined, 'Tjena. '.repeat(100)],
])('a server that reads only max_tokens is found out by %s', async (_, fingerprint, text) => {
  const ask = meet({ readsOnlyMaxTokens: true, fingerprint });
  server.enqueue({ kind: 'say', text }, { kind: 'say', text: 'Tjena. '.repeat(100) });
  expect(await ask()).toMatchObject({ outcome: 'ok' });
  expect(await ask()).toMatchObject({ outcome: 'cut_off', tokens: { outputTokens: 50 } });
});

describe.each([false, true])('with errors in the body of a 200: %s', (errorsIn200) => {
  test.each([
    ['quota', NO_CREDIT],
    ['quota', { status: 400, message: 'Your credit balance is too low.' }],
    ['filtered', CONTENT_FILTER],
    ['filtered', { status: 403, message: 'Your input was flagged: "insufficient funds, bre"' }],
    ['bad_key', { status: 401, message: 'No auth credentials found.' }],
    ['outage', { status: 502, message: 'The provider returned an error.' }],
  ])('%s is told from %j, in one request', async (outcome, failure) => {
    const ask = meet({ errorsIn200 });
    server.always({ kind: 'error', failure });
    expect(await ask()).toEqual({ outcome });
    expect(server.requests).toHaveLength(1);
  });
});
