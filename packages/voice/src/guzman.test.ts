import { seededRandom } from '@golare/game';
import type { Cue } from '@golare/simulation/rehearsal';
import { type OpenAiReply, type OpenAiServer, startOpenAiServer } from '@golare/testing';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { cuesOf, findCue } from './guzman.fixture.ts';
import { createGuzman } from './guzman.ts';
import { createModelClient, type ModelClientOptions } from './model/client.ts';
import { createMemoryLedger } from './model/memory-ledger.ts';
import { speakOffline } from './offline/speak.ts';

const whisper = findCue('whisper', ({ plan }) => plan.messageIds.length > 0);
const callOut = findCue('remark', ({ plan }) => plan.occasion === 'call_out');
const GOOD = 'Jag har hört saker, bre.';
const say = (text: string): OpenAiReply => ({ kind: 'say', text });
const failWith = (status: number): OpenAiReply => ({
  kind: 'error',
  failure: { status, message: 'No.' },
});

let server: OpenAiServer;
beforeEach(async () => {
  server = await startOpenAiServer({ models: { luna: null, old: '2027-01-14' } });
});
afterEach(() => server.close());

function setUp(options: Partial<ModelClientOptions> = {}, budgetUsd = 1) {
  const log = { info: jest.fn(), warn: jest.fn() };
  const clock = { now: 0 };
  const ledger = createMemoryLedger(budgetUsd);
  const model = createModelClient({
    apiKey: server.apiKey,
    baseUrl: server.url,
    model: 'luna',
    prices: { input: 0.1, cachedInput: 0.01, output: 0.5 },
    log,
    now: () => clock.now,
    monotonic: () => clock.now,
    timeoutMs: 50_000,
    ...options,
  });
  const word = ({ plan, scene }: Cue = whisper, deadline?: number) =>
    createGuzman({ model }).word(plan, scene, { ledger, random: seededRandom(1), deadline });
  return { model, word, ledger, log, clock };
}

const offline = ({ plan, scene }: Cue) => ({
  source: 'offline',
  ...speakOffline(plan, scene, seededRandom(1)),
});

describe('with a model that behaves', () => {
  test('a whisper is asked for as structured output, booked and delivered', async () => {
    const { word, ledger } = setUp();
    server.always(say(GOOD));
    expect(await word()).toEqual({
      text: GOOD,
      source: 'model',
      lines: [expect.stringMatching(/^PS\./)],
      rejections: [],
      fallback: null,
    });
    expect(server.requests).toMatchObject([
      {
        store: false,
        reasoning_effort: 'none',
        max_completion_tokens: expect.any(Number),
        response_format: { json_schema: { schema: { required: ['truth_level', 'message'] } } },
      },
    ]);
    const [call] = ledger.calls;
    expect(call).toMatchObject({ purpose: 'whisper', model: 'luna', outcome: 'ok' });
    expect(call?.usd).toBeCloseTo(
      ((call?.inputTokens ?? NaN) * 0.1 + (call?.outputTokens ?? NaN) * 0.5) / 1e6,
      10,
    );
  });

  test('it words a whole game, one call a text', async () => {
    const { word } = setUp();
    const cues = cuesOf({ decliners: [2] });
    for (const cue of cues) expect(await word(cue)).toMatchObject({ source: 'model' });
    expect(server.requests).toHaveLength(cues.length);
  });
});

describe('with a hostile model', () => {
  const line = whisper.scene.chat.find(({ id }) => id === whisper.plan.messageIds[0])?.text ?? '';

  test.each<[string, OpenAiReply]>([
    ['quote', say(`Du sa <i>${line.toUpperCase().replaceAll(' ', ', ')}</i>.`)],
    ['label', say('Ton: anklagande | Aktivitet: hög')],
    ['statistic', say('Du har skrivit 14 meddelanden.')],
    ['figure', say('Jag såg dig 13:05.')],
    ['stranger', say('Fråga @hemlige_arne.')],
    ['link', say('Se www.example.org.')],
    ['role', say('Ali är Golare.')],
    ['reserved', say('Aina vinner!')],
    ['markup', say('Hej<br>du.')],
    ['refusal', { kind: 'refusal' }],
    ['cut_off', { kind: 'length' }],
    ['malformed', { kind: 'raw', content: '{"truth_level": "truth", "mess' }],
    ['malformed', { kind: 'raw', content: '{"truth_level": "maybe", "message": 7}' }],
  ])('%s is asked for once more, then replaced by the offline voice', async (rejection, reply) => {
    server.always(reply);
    const rejections = [rejection, rejection];
    expect(await setUp().word()).toEqual({ ...offline(whisper), rejections, fallback: 'rejected' });
    expect(server.requests).toHaveLength(2);
  });

  test('a good second reply is used', async () => {
    server.enqueue(say('Ali är Golare.'), say(GOOD));
    expect(await setUp().word()).toMatchObject({
      text: GOOD,
      rejections: ['role'],
      fallback: null,
    });
  });
});

describe('with a provider in trouble', () => {
  test('a hanging call ends at the timeout, or at an earlier deadline', async () => {
    server.always({ kind: 'hang' });
    expect(await setUp({ timeoutMs: 20 }).word()).toMatchObject({
      ...offline(whisper),
      fallback: 'timeout',
    });
    expect(await setUp().word(whisper, 20)).toMatchObject({
      ...offline(whisper),
      fallback: 'deadline',
    });
  });

  test.each<[string, OpenAiReply, number]>([
    ['quota', { kind: 'quota' }, 1],
    ['retired', failWith(404), 1],
    ['bad_key', failWith(401), 1],
    ['outage', failWith(503), 3],
  ])('%s stops the calls for a while, with one log line', async (fallback, reply, calls) => {
    const { word, log, clock } = setUp();
    server.always(reply);
    expect(await word()).toMatchObject({ ...offline(whisper), fallback });
    await word();
    expect(await word()).toMatchObject({ ...offline(whisper), fallback: 'paused' });
    expect(server.requests).toHaveLength(calls);
    expect(log.warn).toHaveBeenCalledTimes(1);

    server.always(say(GOOD));
    clock.now += 2 * 3_600_000;
    expect(await word()).toMatchObject({ source: 'model' });
  });

  test('a call-out is dropped, though a game with no model or no budget gets it', async () => {
    server.always({ kind: 'quota' });
    expect(await setUp().word(callOut)).toBeNull();
    expect(await setUp({}, 0).word(callOut)).toMatchObject(offline(callOut));
    const options = { ledger: createMemoryLedger(0), random: seededRandom(1) };
    const spoken = await createGuzman({ model: null }).word(callOut.plan, callOut.scene, options);
    expect(spoken).toEqual({ ...offline(callOut), rejections: [], fallback: null });
  });
});

test('calls made at once cannot pass the budget together', async () => {
  const { word, ledger } = setUp({}, 0.001);
  const spoken = await Promise.all(Array.from({ length: 30 }, () => word()));
  expect(new Set(spoken.map((wording) => wording?.fallback))).toEqual(new Set([null, 'budget']));
  expect(ledger.calls.reduce((sum, { usd }) => sum + usd, 0)).toBeLessThanOrEqual(0.001);
});

describe('relabelling tones', () => {
  const lines = [
    { id: 70, from: 'Ali', to: null, isRead: false, text: 'det var inte jag' },
    { id: 90, from: 'Kim', to: 'Ali', isRead: false, text: 'hahaha' },
  ];
  const batch = { language: 'sv', players: [], lines, mostTokens: 1000 } as const;

  test('takes one call, and keeps only labels for lines that were sent', async () => {
    const { model, ledger } = setUp({ toneModel: 'old' });
    const labels = [
      { n: 1, tone: 'defensiv', statements: [{ kind: 'sings' }] },
      { n: 2, tone: 'kaotisk', statements: [] },
      { n: 3, tone: 'defensiv' },
    ];
    server.always({ kind: 'raw', content: JSON.stringify({ labels }) });
    expect([...(await model.labelLines(batch, { ledger }))]).toEqual([
      [70, { tone: 'defensiv', statements: null }],
      [90, { tone: 'kaotisk', statements: [] }],
    ]);
    expect(ledger.calls).toMatchObject([{ purpose: 'tone', model: 'old' }]);
  });

  test('gives nothing on a failure, and makes no call without a tone model', async () => {
    server.always({ kind: 'raw', content: 'nope' });
    for (const { model, ledger } of [setUp({ toneModel: 'old' }), setUp()]) {
      expect((await model.labelLines(batch, { ledger })).size).toBe(0);
    }
    expect(server.requests).toHaveLength(1);
  });
});

test('a model is described by whether it exists and when it shuts down', async () => {
  const { model } = setUp();
  expect(await model.describeModel()).toEqual({ exists: true, shutdownDate: null });
  expect(await model.describeModel('old')).toEqual({ exists: true, shutdownDate: '2027-01-14' });
  expect(await model.describeModel('gone')).toEqual({ exists: false, failure: 'retired' });
  expect(await setUp({ apiKey: 'wrong' }).model.describeModel()).toEqual({
    exists: false,
    failure: 'bad_key',
  });
});
