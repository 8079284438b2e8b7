import { LABELS } from '@golare/fake-telegram';
import { expect, test } from '@jest/globals';
import { Party, useRig } from './party.fixture.ts';

const rig = useRig();
const BUTTON = 'Vem visste vad?';

test('the full reveal goes in private to whoever in the group asks, once the game is over', async () => {
  const party = await Party.started(rig());
  const { group, sara, ali } = party;
  const data = `reveal:${(await party.game()).id}`;
  const verdict = await party.choose(sara, '/spaning', 'Kim');
  await party.relay(ali, 'Kim', 'blå giraff');
  await party.playUntil(() => sara.dm.withButton(LABELS.secure));
  await party.choose(ali, '/spana', /./);
  expect(await party.ask(ali, `/start ${data.replace(':', '_')}`)).toContain('finns inte att visa');
  expect(
    (await party.tap(sara, await sara.dm.waitForButton(LABELS.secure), { data })).text,
  ).toContain('finns inte att visa');
  await party.cancel();

  const recap = await group.waitForButton(BUTTON);
  const posts = group.botMessages.length;
  const reveal = await party.news(ali.dm, async () => {
    expect((await party.tap(ali, recap, BUTTON)).text).toContain('privat');
  });
  const told = verdict.includes('inte är Golare') ? 'inte Golare' : 'Golare';
  expect(reveal).toMatch(new RegExp(`Sara \\(.+\\) kollade Kim \\(.+\\): ${told} [✅❌]`));
  expect(reveal).toMatch(/Ali skuggade \w+: hann inte se något/);
  expect(reveal).not.toContain('giraff');
  expect([group.botMessages.length, sara.dm.transcript().includes(BUTTON)]).toEqual([posts, false]);

  const onlooker = party.newMember('Olle');
  const { url = '' } = await party.tap(onlooker, recap, BUTTON);
  expect(await party.news(onlooker.dm, () => onlooker.follow(url))).toBe(reveal);
  const stranger = rig().api.person('Pia');
  expect(await party.news(stranger.dm, () => stranger.follow(url))).toMatch(/^Det där är bara för/);

  await party.ask(sara, '/glom');
  expect((await party.tap(ali, recap, BUTTON)).text).toContain('finns inte att visa');
});
