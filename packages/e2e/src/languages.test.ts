import { LABELS } from '@golare/fake-telegram';
import { expect, test } from '@jest/globals';
import { Party, useRig } from './party.fixture.ts';

const rig = useRig();

const SWEDISH =
  /^.*([åäö]|\b(och|att|jag|du|det|inte|som|är|har|ligan|aina|gola|kaos|laget|snabb|spaning|inhoppare)\b).*$/gim;
const ENGLISH = /^.*\b(you|your|with|what|this|that)\b.*$/gim;

function botWords({ botMessages }: Party): string {
  return botMessages
    .flatMap(({ text, buttons }) => [text, ...buttons.flat().map((button) => button.text)])
    .join('\n');
}

test('a Swedish and an English game run side by side, each in its own language', async () => {
  const swedish = new Party(rig(), { standIns: 1, chat: () => 'Ali är golare, jag lovar' });
  const english = new Party(rig(), { standIns: 1, chat: () => 'Ali is the snitch, I swear' });
  const { sara, ali, group } = english;
  await english.say(sara, '/settings');
  const menu = await group.waitForButton('English');
  await english.tap(sara, menu, 'English');
  await english.say(sara, '/newgame quick');
  await english.start();
  await swedish.start();

  for (const command of ['/role', '/status', '/watch', '/rules', '/help', '/privacy', 'hello']) {
    expect(await english.ask(ali, command)).not.toBe('');
  }
  await english.choose(ali, '/investigate', 'Sara');
  await english.choose(ali, '/whisper', 'The whole group');
  expect(await english.ask(ali, 'trust nobody')).toContain('on its way');
  expect((await english.tap(ali, menu, { data: 'old' })).text).toContain('out of date');

  await rig().advanceUntil(async () => {
    for (const { table } of [swedish, english]) while (await table.respond()) await rig().settle();
    return [swedish, english].every((party) => party.group.withButton(LABELS.rematch));
  });
  expect(await english.ask(ali, '/forget')).toContain('erased');
  expect(botWords(english).match(SWEDISH)).toBeNull();
  expect(botWords(english)).toMatch(/^Your role: .*/m);
  expect(botWords(english)).toMatch(/The Gang wins|The Cops win/);
  expect(botWords(swedish).match(ENGLISH)).toBeNull();
  expect([...english.refusals, ...swedish.refusals]).toEqual([]);
});

test('a game keeps its language when the setting changes', async () => {
  const party = await Party.started(rig());
  const { sara, group } = party;
  await party.say(sara, '/installningar');
  await party.tap(sara, await group.waitForButton('English'), 'English');
  expect(await party.say(sara, '/status')).toContain('Ställning');
  expect(await party.cancel('/cancel')).toContain('avbrutet');
  expect(await party.say(sara, '/nyttspel')).toContain('gathering the Gang');
});

test('a stranger can switch the welcome to English', async () => {
  const party = new Party(rig());
  expect(await party.ask(party.sara, '/start')).toContain('Jag är Guzman');
  const welcome = await party.sara.dm.waitForButton('English');
  await party.tap(party.sara, welcome, 'English');
  expect(welcome.text).toContain('I am Guzman');
});
