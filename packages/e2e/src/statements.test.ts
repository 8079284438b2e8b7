import { afterEach, expect, test } from '@jest/globals';
import { Party, useRig } from './party.fixture.ts';

const rig = useRig();
afterEach(() => expect(rig().api.refusals).toEqual([]));

const saidAt = async (party: Party) =>
  (await party.scene()).statements.map(({ seat, kind, about }) => [seat, kind, about]);

test('a statement has its phase, and outlives its line', async () => {
  const party = new Party(rig());
  const { sara, ali } = party;
  await party.gather();
  await party.say(sara, 'Kim är golare');
  await party.start();
  await party.reachBallot();
  await party.say(ali, 'jag röstar ja');
  for (let n = 0; n < 10; n++) ali.say(party.group, `vi får se hur det går ${n}`);

  const { statements, chat } = await party.scene();
  expect(statements).toMatchObject([
    { seat: 0, kind: 'accuses', about: 2, round: 0, attempt: 0, step: 'lobby' },
    { seat: 1, kind: 'promises_vote', value: 'ja', round: 1, attempt: 1, step: 'vote' },
  ]);
  expect(chat.map(({ text }) => text)).not.toContain('jag röstar ja');
});

test('a line that is fetched late keeps the time and the phase that it was written in', async () => {
  const party = await Party.started(rig());
  const { ali, group } = party;
  const date = Math.ceil(rig().clock.now() / 1000);
  rig().clock.jumpTo((date + 5) * 1000);
  await party.reachBallot();
  const chat = { id: group.id, type: 'supergroup', title: 'Friday' };
  const message = { message_id: 999, date, chat, from: ali.user, text: 'Kim är golare' };
  rig().api.updates.push({ message });
  const [{ at, step }] = (await party.scene()).statements;
  expect([Math.floor(at / 1000), step]).toEqual([date, 'nomination']);
});

test('a line is read beside the one that it answers, and those before it', async () => {
  const party = await Party.started(rig(), { names: ['Sara', 'Ali', 'Erik', 'Elin'] });
  const [sara, ali, erik] = party.people;
  const question = sara.say(party.group, 'vad tror ni om Elin?');
  await party.say(ali, 'hon är golare');
  for (let n = 0; n < 4; n++) await party.say(ali, `vi får se hur det går ${n}`);
  await party.say(erik, 'hon är ren', { replyTo: question });
  await party.say(erik, 'du är golare', { replyTo: question });
  expect(await saidAt(party)).toEqual([
    [1, 'accuses', 3],
    [2, 'vouches', 3],
    [2, 'accuses', 0],
  ]);
});

test('no context reaches past what Guzman did not hear', async () => {
  const names = ['Sara', 'Ali', 'Nora', 'Elin'];
  const party = await Party.started(rig(), { names, consent: ({ name }) => name !== 'Ali' });
  const [sara, ali, nora] = party.people;
  const onlookers = party.newMember('Olle').say(party.group, 'hur går det för Sara?');
  await party.say(sara, 'vad tror ni om Elin?');
  await party.say(nora, 'hon är golare', { replyTo: onlookers });
  await party.say(sara, 'vad tror ni om Elin?');
  await party.say(ali, 'vad tror ni om Sara?');
  await party.say(nora, 'hon är golare');
  expect(await saidAt(party)).toEqual([]);
});

test('an edit is read beside the lines that came before its first words', async () => {
  const party = await Party.started(rig(), { names: ['Sara', 'Ali', 'Erik', 'Elin'] });
  const { sara, ali, group } = party;
  sara.say(group, 'vad tror ni om Elin?');
  const line = ali.say(group, 'hon är golare');
  await rig().settle();
  rig().clock.jumpTo(rig().clock.now() + 2000);
  for (let n = 0; n < 4; n++) await party.say(sara, `vi får se hur det går ${n}`);
  ali.edit(line, 'hon är ren');
  expect(await saidAt(party)).toEqual([[1, 'vouches', 3]]);
});

test('an edit replaces what its line said and counted for', async () => {
  const party = await Party.started(rig());
  const { sara, group } = party;
  const line = sara.say(group, 'Kim är golare');
  expect(await saidAt(party)).toEqual([[0, 'accuses', 2]]);
  sara.edit(line, 'Nour är golare');
  sara.edit(line, 'Ali är golare');
  expect(await saidAt(party)).toEqual([[0, 'accuses', 1]]);
  const { chat, analysis } = await party.scene();
  expect(chat.map(({ text }) => text)).toEqual(['Ali är golare']);
  expect(analysis.profiles[0].stats.messages).toBe(1);
  expect(analysis.accusations.map(({ to }) => to)).toEqual([String(party.ali.id)]);

  sara.edit(line, '.');
  const emptied = await party.scene();
  expect([emptied.statements, emptied.chat, emptied.analysis.accusations]).toEqual([[], [], []]);
});

test('an edit of a line that has left the ring replaces its statements', async () => {
  const party = await Party.started(rig());
  const { sara, group } = party;
  const line = sara.say(group, 'Kim är golare');
  for (let n = 0; n < 10; n++) sara.say(group, `vi får se hur det går ${n}`);
  await rig().settle();
  sara.edit(line, 'Kim är ren');
  expect(await saidAt(party)).toEqual([[0, 'vouches', 2]]);
  expect((await party.scene()).analysis.profiles[0].stats.messages).toBe(11);
});

test('only the one who gave no sign of life is silent', async () => {
  const names = ['Sara', 'Ali', 'Kim', 'Nour', 'Elin', 'Erik', 'Omar', 'Lisa'];
  const party = await Party.started(rig(), { names });
  const { group, people } = party;
  const [sara, ali, kim, nour, elin, erik, omar] = people;
  const line = sara.say(group, 'vi får se hur det går');
  ali.say(group, '', { voiceSeconds: 9 });
  kim.say(group, '🐀', { sticker: true });
  nour.say(group, '', { photo: true });
  elin.react(line);
  erik.say(group, 'ja');
  omar.say(group, 'jobbar till fem');
  await party.playUntil(async () => (await party.game()).state.rounds[0].outcome);
  await party.say(sara, 'är det någon här?');

  const { analysis, chat } = await party.scene();
  const silent = analysis.profiles.filter(
    ({ neverSpoke, longSilence }) => neverSpoke || longSilence,
  );
  expect(silent.map(({ id }) => id)).toEqual([String(people[7].id)]);
  expect(new Set(chat.map(({ userId }) => userId))).toEqual(new Set([sara.id, omar.id]));
});

test('a line that answers, tags or names Guzman is aimed at him, and gets no answer now', async () => {
  const party = await Party.started(rig());
  const { sara, ali, picker } = party;
  const answers = [
    await party.say(sara, 'sluta stressa oss', { replyTo: picker }),
    await party.say(sara, `@${rig().api.bot.username} vem litar du på?`),
    await party.say(ali, 'Guzman, vad vet du?'),
    await party.say(ali, 'vi får se hur det går'),
  ];
  expect(answers.join('')).toBe('');
  const { chat } = await party.scene();
  expect(chat.map(({ toGuzman }) => toGuzman)).toEqual([true, true, true, false]);
});
