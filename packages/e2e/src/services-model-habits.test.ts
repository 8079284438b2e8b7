import { CONTENT_FILTER, NO_CREDIT, OPENAI_HABITS, THOUGHTS } from '@golare/testing';
import { expect, test } from '@jest/globals';
import { useRigWithModel } from './model-rig.fixture.ts';
import { Party, textOf } from './party.fixture.ts';
import { warningsIn } from './warnings.fixture.ts';

const { rig, model } = useRigWithModel();

/** Plays until the first whisper, with a new worker that knows nothing of this server. */
async function playAgainst(habits, replies = () => ({ kind: 'default' })) {
  const { restart, logs, sql, settle } = rig();
  await restart();
  model().adopt(habits);
  model().always(replies);
  const [asked, logged] = [model().requests.length, logs().length];
  const party = await Party.started(rig(), { action: () => 'secure' });
  const { id } = await party.game();
  const whispers = () => sql('select source from whispers where game_id = $1 and delivered', [id]);
  await party.playUntil(async () => (await whispers()).length > 0);
  await settle();

  const calls = await sql('select outcome, usd::float from model_calls where game_id = $1', [id]);
  return {
    calls,
    requests: model().requests.slice(asked),
    outcomes: calls.map(({ outcome }) => outcome),
    sources: [...new Set((await whispers()).map(({ source }) => source))],
    said: party.botMessages.map(textOf).join('\n'),
    warnings: warningsIn(logs().slice(logged)),
  };
}

test.each(['tagged', 'closing tag'])(
  'an answer after thoughts (%s) and in a code fence is paid for once, and shown alone',
  async (thinks) => {
    const { outcomes, sources, said, warnings } = await playAgainst({ thinks, fencesJson: true });
    expect([new Set(outcomes), sources, warnings]).toEqual([new Set(['ok']), ['model'], []]);
    for (const hidden of [THOUGHTS, 'think>', '```']) expect(said).not.toContain(hidden);
  },
);

test('a server that refuses unknown fields and json_schema words every text', async () => {
  const refuses = ['store', 'reasoning_effort', 'max_completion_tokens', 'json_schema'];
  const { outcomes, sources, requests, warnings } = await playAgainst({ refuses });
  expect([new Set(outcomes), sources, warnings]).toEqual([new Set(['ok']), ['model'], []]);
  expect(requests.at(-1)).toHaveProperty('max_tokens');
  expect(requests.findLast((request) => request.response_format)).toMatchObject({
    response_format: { type: 'json_object' },
  });
});

test('a server that reads only max_tokens is given its cap by that name', async () => {
  const { requests } = await playAgainst({ readsOnlyMaxTokens: true, fingerprint: 'fp_ollama' });
  expect(requests.at(-1).max_tokens).toBe(requests[0].max_completion_tokens);
});

test.each([
  ['an error in the body of a 200', true, { status: 502, message: 'No.' }, 'does not answer'],
  ['a 402', false, NO_CREDIT, 'out of credit'],
])('%s costs nothing, and the log says why', async (_, errorsIn200, failure, cause) => {
  const replies = () => ({ kind: 'error', failure });
  const { calls, sources, warnings } = await playAgainst({ errorsIn200 }, replies);
  expect([new Set(calls.map(({ usd }) => usd)), sources]).toEqual([new Set([0]), ['offline']]);
  expect(warnings).toEqual([expect.stringContaining(cause)]);
});

test('a content filter sends only the texts that it stops offline', async () => {
  model().enqueue(...Array(3).fill({ kind: 'error', failure: CONTENT_FILTER }));
  const { calls, outcomes, warnings } = await playAgainst(OPENAI_HABITS);
  const filtered = calls.filter(({ outcome }) => outcome === 'filtered');
  expect(filtered.map(({ usd }) => usd)).toEqual([0, 0, 0]);
  expect([outcomes.includes('ok'), warnings]).toEqual([true, []]);
});

test('when most replies are unusable, one warning names the cause', async () => {
  const { warnings } = await playAgainst(OPENAI_HABITS, () => ({ kind: 'length' }));
  expect(warnings).toEqual([expect.stringMatching(/unusable: they run out of tokens/)]);
});
