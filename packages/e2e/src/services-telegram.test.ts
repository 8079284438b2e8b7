import { LABELS } from '@golare/fake-telegram';
import { describe, expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';
import { warningsIn } from './warnings.fixture.ts';

const HOUR_MS = 3_600_000;
const COUNTED = /räknad/;
const NINE = ['Sara', 'Ali', 'Kim', 'Nour', 'Amina', 'Jonas', 'Leyla', 'Omar', 'Viktor'];

const rig = useRig();

test('a 429 amid 25 group messages: all arrive once and in order, and other chats go on', async () => {
  const { api, settle } = rig();
  const [busy, other] = [await Party.started(rig(), { names: NINE }), new Party(rig())];
  const notes = Array.from({ length: 25 }, (_, index) => `lapp nummer ${index + 1}.`);
  const arrived = () =>
    busy.group.botMessages.flatMap(({ text }) => /lapp nummer \d+\./.exec(text) ?? []);
  const flood = api.inject({
    kind: 'flood',
    retryAfter: 1,
    chatId: busy.group.id,
    when: ({ text }) => String(text).includes(notes[9]),
    times: Infinity,
  });

  for (const [index, note] of notes.entries()) {
    const person = busy.people[index % NINE.length];
    const menu = await person.dm.waitForButton(/grupp/i, { after: person.tell('/viska') });
    await person.tap(menu, /grupp/i);
    await person.dm.waitForMessage(() => true, { after: person.tell(note) });
  }
  await api.waitFor(() => flood.hits > 0);
  await other.table.gather();
  expect(arrived()).toEqual(notes.slice(0, 9));

  flood.lift();
  await settle();
  expect(arrived()).toEqual(notes);
  const calls = busy.calls.filter(({ chatId }) => chatId === busy.group.id);
  const first = calls.findIndex(({ status }) => status === 429);
  expect(calls[first + 1].at - calls[first].at).toBeGreaterThanOrEqual(1000);
});

test('a server that does not know deleteWebhook is polled all the same', async () => {
  const unknown = { kind: 'error', code: 404, description: 'Not Found', times: Infinity } as const;
  const refusal = rig().api.inject({ ...unknown, method: 'deleteWebhook' });
  await rig().restart();
  refusal.lift();
  expect([refusal.hits, rig().gateway.status()]).toEqual([1, 'active']);
});

test('a vote counts although its answer is too old', async () => {
  const party = await Party.started(rig());
  const ballot = await party.reachBallot();
  const description = 'Bad Request: query is too old and response timeout expired';
  const late = rig().api.inject({
    kind: 'error',
    code: 400,
    description,
    method: 'answerCallbackQuery',
  });

  void party.sara.press(ballot, LABELS.yes);
  await rig().api.waitFor(() => late.hits > 0);
  await rig().settle();
  expect(await party.votes()).toEqual(['ja']);
  expect(textOf(ballot)).toContain('Har röstat (1 av 4): Sara');
});

test('an edit that is "not modified" is no error', async () => {
  const party = await Party.started(rig());
  const ballot = await party.reachBallot();
  const logged = rig().logs().length;
  // The edit works and its answer is lost, so the second try changes nothing.
  rig().api.inject({ kind: 'drop-after', method: 'editMessageText', chatId: party.group.id });

  expect(await party.news(party.group, () => party.sara.tap(ballot, LABELS.yes))).toBe('');
  expect(party.refusals).toMatchObject([{ description: expect.stringContaining('not modified') }]);
  expect(textOf(ballot)).toContain('Har röstat (1 av 4): Sara');
  expect(warningsIn(rig().logs().slice(logged))).toEqual([]);
});

test('a ballot that was deleted is posted again, with the votes so far', async () => {
  const party = await Party.started(rig());
  const deleted = await party.reachBallot();
  party.group.delete(deleted);

  expect((await party.tap(party.sara, deleted, LABELS.yes)).text).toMatch(COUNTED);
  expect(party.ballot).not.toBe(deleted);
  await party.tap(party.ali, party.ballot, LABELS.no);
  expect(textOf(party.ballot)).toContain('Har röstat (2 av 4): Sara, Ali');
});

describe('after downtime', () => {
  async function classicGame() {
    const party = new Party(rig(), { action: () => 'secure' });
    await party.table.gather('/nyttspel klassisk');
    await party.start();
    return party;
  }

  function downUntil(party, time, meanwhile = () => undefined) {
    return party.news(party.group, () =>
      rig().restart(() => {
        rig().clock.jumpTo(time);
        meanwhile();
      }),
    );
  }

  test('across 09:00, the day opens late and is not skipped', async () => {
    const party = await classicGame();
    await party.playUntil(() => party.heard(/Stöt 1 lyckades/));
    const nine = (await party.game()).state.phase.deadline;
    const back = nine + 4 * HOUR_MS;
    await downUntil(party, back);
    await rig().advanceUntil(() => party.group.withButton(LABELS.confirm));

    const { rounds, phase } = (await party.game()).state;
    expect(rounds.map(({ dayStart }) => dayStart)).toEqual([nine - 24 * HOUR_MS, nine]);
    expect(textOf(party.picker)).toContain('Stöt 2, försök 1');
    expect(phase.deadline).toBeGreaterThanOrEqual(back + HOUR_MS);
  });

  test('across three deadlines, there is no kaos and the Capo is asked again', async () => {
    const party = await classicGame();
    const { capo, picker } = party;
    const back = (await party.game()).state.rounds[0].dayStart + 9.5 * HOUR_MS;

    expect(await downUntil(party, back)).toContain('ni får mer tid');
    const { attempt, phase } = (await party.game()).state;
    expect({ attempt, ...phase }).toMatchObject({ attempt: 1, step: 'nomination' });
    expect(phase.deadline).toBe(back + HOUR_MS);
    expect(party.capo).toBe(capo);
    expect(party.picker).toBe(picker);
    await party.reachBallot();
    expect(textOf(party.ballot)).toContain('stöt 1, försök 1');
  });

  test('votes that wait at Telegram are read before the deadline is', async () => {
    const party = await classicGame();
    const ballot = await party.reachBallot();
    const { deadline } = (await party.game()).state.phase;
    await downUntil(party, deadline + HOUR_MS, () => {
      for (const person of party.people) void person.press(ballot, LABELS.yes);
    });

    expect((await party.game()).state.rounds[0].attempts).toMatchObject([
      { result: 'approved', votes: ['ja', 'ja', 'ja', 'ja'] },
    ]);
  });
});
