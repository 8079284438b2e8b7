import { startOpenAiServer } from '@golare/testing';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { SIX_NAMES, startRig } from './rig.fixture.ts';

const TONE_MODEL = 'tone-model';
let model;
let rig;

/** Has the tone model answer with the labels that this gives for the numbers of the lines. */
function labelWith(labelsFor) {
  model.always(({ model: name, messages }) => {
    if (name !== TONE_MODEL) return { kind: 'default' };
    const numbers = (messages.at(-1).content.match(/^\d+(?=\. )/gm) ?? []).map(Number);
    return { kind: 'raw', content: JSON.stringify({ labels: labelsFor(numbers) }) };
  });
}

const labelAllAs = (tone) => labelWith((numbers) => numbers.map((n) => ({ n, tone })));

beforeAll(async () => {
  model = await startOpenAiServer({
    models: { 'gpt-6-luna': null, [TONE_MODEL]: null },
    countTokens,
  });
  labelWith(() => 'no labels');
  rig = await startRig({
    env: { OPENAI_API_KEY: model.apiKey, OPENAI_BASE_URL: model.url, TONE_MODEL },
  });
});
afterEach(() => expect(rig.api.refusals).toEqual([]));
afterAll(() => rig.close().then(model.close));

async function begin(choices = {}, names = SIX_NAMES) {
  const seated = rig.seat(names, { action: () => 'secure', ...choices });
  await seated.table.gather();
  await Promise.all([seated.table.start(), rig.settle()]);
  const { id } = await rig.store.games.liveInChat(seated.group.id);
  const scene = () => rig.store.analysis.loadScene(id);
  const playThrough = (round) =>
    rig.play(seated.table, async () => (await scene()).state.rounds[round - 1]?.outcome);
  const say = (person, times, text = 'vi får se hur det går') => {
    for (let n = 0; n < times; n++) person.say(seated.group, `${text} ${n}`);
  };
  return { ...seated, id, scene, playThrough, say };
}

test("a whisper's prompt holds the note and real chat, and the chat is gone afterwards", async () => {
  const game = await begin({
    chat: ({ person }) => `pizzerian i hörnet stänger tidigt, ${person.id}`,
  });
  await rig.play(game.table);

  const asked = model.requests.filter(
    ({ response_format }) => response_format?.json_schema.name === 'whisper',
  );
  const prompt = asked.at(-1).messages.at(-1).content;
  expect(prompt).toMatch(/pizzerian i hörnet/);
  expect(prompt).toMatch(/Aktivitet: /);
  const whispers = await rig.sql('select user_id::int, text, source from whispers');
  expect(whispers.length).toBeGreaterThanOrEqual(6);
  for (const { user_id, text, source } of whispers) {
    const { dm } = game.people.find(({ id }) => id === user_id);
    const received = dm.botMessages.find((message) => text.includes(message.text.slice(-20)));
    expect([source, received.protected]).toEqual(['model', true]);
  }
  expect(await rig.sql('select from player_messages')).toEqual([]);
  expect((await rig.store.spend.byGame(game.id))[0].calls).toBe(model.requests.length);
});

test('someone who writes 24, 26 and 0 messages is plötsligt tyst in round 3', async () => {
  const game = await begin();
  const [sara, ali] = game.people;
  for (const [index, count] of [24, 26, 0].entries()) {
    await rig.advanceUntil(async () => (await game.scene()).state.rounds.length > index);
    game.say(sara, count);
    game.say(ali, 14);
    await game.playThrough(index + 1);
  }

  const { context, lines } = await game.scene();
  expect(context.playerNotes[sara.id]).toContain('plötsligt tyst');
  expect(context.playerNotes[ali.id]).not.toContain('Anomali');
  expect(context.behavioralHistory[sara.id].map(({ messages }) => messages)).toEqual([24, 26, 0]);
  expect(context.roundSummaries).toHaveLength(3);
  expect(lines.filter(({ userId }) => userId === sara.id)).toHaveLength(10);
  await rig.play(game.table);
});

test('two games share nothing, and a decliner or a non-player leaves no trace', async () => {
  const first = await begin({ consent: ({ name }) => name !== 'Ali' });
  const second = await begin();
  const [sara, ali] = first.people;
  const outsider = rig.api.person('Olle');
  first.group.add(outsider);
  for (const person of [sara, ali, outsider]) first.say(person, 3, 'Nora är golare');
  second.say(second.people[2], 2);
  await first.playThrough(1);
  await second.playThrough(1);

  for (const [game, writer] of [
    [first, sara],
    [second, second.people[2]],
  ]) {
    const { lines, counters } = await game.scene();
    expect(new Set([...lines, ...counters].map(({ userId }) => userId))).toEqual(
      new Set([writer.id]),
    );
  }
  const { playerNotes } = (await first.scene()).context;
  expect(playerNotes[sara.id]).toMatch(/anklagande.*Nora/);
  expect(Object.keys(playerNotes)).not.toContain(String(ali.id));
  expect(JSON.stringify((await second.scene()).context)).not.toContain('anklagande');
  for (const { people, group } of [first, second]) people[0].say(group, '/avbryt');
});

test('the tone model is asked only about new lines, and corrects each once', async () => {
  labelAllAs('kaotisk');
  const toneCalls = () => model.requests.filter((request) => request.model === TONE_MODEL).length;
  const before = toneCalls();
  const game = await begin();
  game.say(game.people[0], 4);
  await game.playThrough(1);
  game.say(game.people[0], 1);
  await game.playThrough(2);

  expect(toneCalls() - before).toBe(2);
  const [{ counter }] = (await game.scene()).counters;
  expect(counter).toMatchObject({ messages: 5, tones: { kaotisk: 5, neutral: 0 } });
  game.people[0].say(game.group, '/avbryt');
});

test("the model's statements replace the heuristic's before the slot's whispers are planned", async () => {
  const said = (kind, about) => ({ kind, about, value: null });
  const labels = [
    { n: 1, tone: 'neutral', statements: [said('vouches', 'Nora')] },
    { n: 2, tone: 'anklagande', statements: [said('accuses', 'Olle')] },
  ];
  labelWith(() => labels);
  const game = await begin();
  const [sara, ali, nora, viktor] = game.people;
  sara.say(game.group, 'Nora är golare');
  ali.say(game.group, 'Viktor är golare');
  await rig.play(game.table, async () => (await game.scene()).whispers.length > 0);

  const { statements, state } = await game.scene();
  expect(state.rounds[0].outcome).toBeNull();
  expect(statements).toMatchObject([
    { userId: sara.id, ...said('vouches', String(nora.id)) },
    { userId: ali.id, ...said('accuses', String(viktor.id)) },
  ]);
  sara.say(game.group, '/avbryt');
});

test('five rounds of endless chat stay within the token budget', async () => {
  labelAllAs('neutral');
  await rig.settle();
  const before = model.requests.length;
  const text =
    'alltså jag fattar inte varför ni röstade så där igår, det känns skumt på riktigt 🤨 ';
  const game = await begin({
    // Every other job fails, so that all five are played.
    team: ({ person }) => [...game.people.filter((p) => game.table.roleOf(p) === 'Golare'), person],
    action: ({ pickers }) => (pickers % 2 === 0 ? 'snitch' : 'secure'),
    chat: ({ person }) => {
      game.say(person, 10, text.repeat(2));
      return null;
    },
  });
  await rig.play(game.table);

  const requests = model.requests.slice(before);
  const tokensOf = ({ messages, response_format = '' }) =>
    countTokens(messages.map(({ content }) => content).join() + JSON.stringify(response_format));
  const total = (some) => some.reduce((sum, request) => sum + tokensOf(request), 0);
  const tone = requests.filter((request) => request.model === TONE_MODEL);
  expect((await game.scene()).state.rounds).toHaveLength(5);
  expect(tone.length).toBeGreaterThanOrEqual(5);
  expect(total(tone)).toBeLessThanOrEqual(15_000);
  expect(total(requests)).toBeLessThanOrEqual(35_000);
});

test('a failing analysis leaves the earlier notes, and the game goes on', async () => {
  const game = await begin();
  game.say(game.people[0], 4);
  await game.playThrough(1);
  const context = () => rig.sql('select guzman_context from games where id = $1', [game.id]);
  const earlier = await context();
  await rig.sql(`update player_counters set counter = '{}' where game_id = $1`, [game.id]);
  await rig.play(game.table);

  expect(game.table.winner).toBeDefined();
  expect(await context()).toEqual(earlier);
  expect(earlier[0].guzman_context.playerNotes[game.people[0].id]).toContain('4 msg');
  const failed = `select from tasks where key like '%/round_revealed' and error is not null`;
  expect(await rig.sql(failed)).not.toEqual([]);
});
