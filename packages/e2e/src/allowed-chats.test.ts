import { giveOrder } from '@golare/bot-gateway/orders';
import { LABELS } from '@golare/fake-telegram';
import { expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';

const env = { ALLOWED_CHATS: '-1' };
const rig = useRig(() => ({ env }));

function allow(chatId) {
  env.ALLOWED_CHATS = String(chatId);
  return rig().restart();
}

test('a group that is not allowed is told its id once, and plays when it has been let in', async () => {
  const party = new Party(rig());
  await party.say(party.sara, '/nyttspel');
  await rig().restart();
  for (const command of ['/nyttspel', '/regler', '/statistik']) await party.say(party.ali, command);
  expect(party.group.botMessages.map(textOf)).toEqual([
    expect.stringContaining(`: ${party.group.id}`),
  ]);
  expect(await rig().store.directory.games({})).toEqual([]);
  expect(await rig().store.directory.groups()).toMatchObject([{ title: 'Friday' }]);
  expect(await party.ask(party.ali, '/integritet')).not.toBe('');

  await allow(party.group.id);
  await party.start();
  expect(party.refusals).toEqual([]);
});

test.each(['old-first', 'new-first'])(
  'the list follows an upgrade to a supergroup, %s',
  async (order) => {
    const id = order === 'old-first' ? -4001 : -4002;
    await allow(id);
    const party = new Party(rig(), { group: { id, type: 'group' } });
    await rig().settle();
    party.group.upgrade(order);
    await party.say(party.sara, '/nyttspel');
    expect(party.group.id).not.toBe(id);
    expect(party.group.withButton(LABELS.join)).toBeDefined();

    await rig().restart(() =>
      giveOrder({ ...rig(), allowedChats: [id] }, { type: 'erase', chatId: party.group.id }),
    );
    expect(await party.say(party.sara, '/nyttspel')).toMatch(/bord/i);
    expect(party.heard(/släppts in/)).toBe(false);
  },
);

test('a game that was on when its group left the list is played out, with no rematch', async () => {
  await allow(-4003);
  const party = await Party.started(rig(), { group: { id: -4003 } });
  await allow(-1);
  await party.reachBallot();
  await party.cancel();
  const answer = await party.tap(
    party.sara,
    party.group.withButton(LABELS.rematch),
    LABELS.rematch,
  );
  expect(answer.text).toContain('inte öppen');
  expect(party.heard(/släppts in/)).toBe(true);
  expect(await rig().store.games.liveInChat(-4003)).toBeNull();
});
