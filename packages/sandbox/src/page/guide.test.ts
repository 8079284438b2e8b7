import { useTestChats } from '@golare/fake-telegram/fixture';
import { expect, test } from '@jest/globals';
import { guideFor } from './guide.ts';

const openChat = useTestChats();
const NO_GAME = { game: null, view: null };

async function context() {
  const { bot, sara, group } = await openChat();
  sara.tell('/start');
  let skippedMs = 0;
  const clock = { now: () => (group.messages[0]?.at ?? 0) + skippedMs };
  return {
    sara,
    group,
    skip: (ms) => (skippedMs += ms),
    guide: (seen) => guideFor({ human: sara, group, clock, language: 'sv' }, seen),
    /** Has the bot write, and gives the key by which the page knows the message. */
    async post(chat, text, label?) {
      const inline_keyboard = label ? [[{ text: label, callback_data: 'go' }]] : [];
      await bot.sendMessage(chat.id, text, { reply_markup: { inline_keyboard } });
      return chat.messages.at(-1).order;
    },
  };
}

test('when no lobby opens, or it is cancelled, the advice offers a new game', async () => {
  const { sara, group, guide, skip, post } = await context();
  const offer = {
    step: 'noGame',
    shortcuts: [{ id: 'newGame', chat: 'group', command: '/nyttspel snabb' }],
  };
  sara.say(group, '/nyttspel snabb');
  expect(guide(NO_GAME)).toEqual({ step: 'opening' });
  skip(15_000);
  expect(guide(NO_GAME)).toEqual(offer);

  skip(-15_000);
  await post(group, 'Spelet är avbrutet.');
  const game = { status: 'ended', language: 'sv', ending: { at: 0, roles: [] } };
  expect([guide(NO_GAME), guide({ game, view: null })]).toEqual([offer, offer]);
});

test('the advice leads from the result to the debrief, and only then to a rematch', async () => {
  const { sara, group, guide, post } = await context();
  const seen = { game: { status: 'ended', ending: { at: 0, roles: ['akta'] } }, view: null };
  await post(group, 'Svaren är inne.');
  const finale = { step: 'finale', key: await post(group, 'Ligan vinner!') };
  await post(group, 'Korten på bordet.');
  expect(guide(seen)).toEqual(finale);

  const again = { step: 'again', key: await post(group, 'Guzmans akt', 'Revansch') };
  expect(guide(seen)).toEqual({ ...finale, next: again });
  const key = await post(sara.dm, '🤫 Nu kan jag väl erkänna.');
  expect(guide(seen)).toEqual({ ...finale, next: { step: 'debrief', key, next: again } });
});

const SPENT = { refusal: 'watch_spent' };
const ON_A_JOB = {
  status: 'running',
  language: 'sv',
  seat: 0,
  phase: { deadline: 1 },
  readiness: { wait: 'job', ready: [] },
  sideActions: { relay: SPENT, watch: SPENT, investigate: SPENT },
};

test.each([
  ['job', true, {}],
  ['tail', true, { sideActions: { ...ON_A_JOB.sideActions, watch: { refusal: null } } }],
  ['result', true, { readiness: { wait: 'interlude', ready: [1] } }],
  ['wait', false, { readiness: { wait: 'job', ready: [0] } }],
  ['votedNej', false, { readiness: null, vote: 'nej' }],
  ['closing', false, { status: 'paused', closing: {} }],
])('the step %s points to Klar: %s', async (step, points, change) => {
  const { group, guide, post } = await context();
  const klar = await post(group, 'Laget är godkänt.', 'Klar');
  const view = { ...ON_A_JOB, ...change };
  const given = guide({ game: view, view });
  expect([given.step, given.key]).toEqual([step, points ? klar : undefined]);
});

test("a game's own opening comes before its first move, and hides no later one", async () => {
  const { group, guide, post } = await context();
  const first = { ...ON_A_JOB, readiness: null, round: 1, attempt: 1, capo: 1, vote: null };
  const at = (change) => {
    const view = { ...first, phase: { step: 'vote' }, owes: 'vote', ...change };
    return guide({ game: view, view });
  };
  await post(group, '🕶 Spelet har börjat');
  await post(group, 'Guzmans akt', 'Revansch');
  expect(at({}).step).toBe('wait');

  const key = await post(group, '🕶 Spelet har börjat');
  const waiting = await post(group, 'Omröstning', 'JA');
  expect(at({})).toMatchObject({
    step: 'begun',
    key,
    waiting,
    next: { step: 'vote', key: waiting },
  });
  expect(at({ attempt: 2 }).step).toBe('vote');
  expect(at({ owes: null, vote: 'ja' }).step).toBe('votedJa');
});
