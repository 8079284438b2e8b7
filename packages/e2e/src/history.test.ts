import { LABELS } from '@golare/fake-telegram';
import { drawPicture } from '@golare/recap';
import { afterEach, expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';

let draw = drawPicture;
const rig = useRig(() => ({ draw: (picture) => draw(picture) }));
afterEach(() => {
  draw = drawPicture;
});

async function afterFirstJob(): Promise<Party> {
  const party = await Party.started(rig(), { action: () => 'secure' });
  await party.playUntil(() => party.heard(/Stöt 2/));
  return party;
}

test('/historik is the same picture in the group and for each player, and its file is not kept', async () => {
  const party = new Party(rig(), { action: () => 'secure' });
  const { group, sara, ali } = party;
  expect(await party.say(sara, '/historik')).toContain('Inget spel pågår');
  await party.start();
  expect(await party.say(sara, '/historik')).toContain('akten är tom');
  await party.playUntil(() => party.heard(/Stöt 2/));

  expect(await party.say(sara, '/history')).toMatch(/Historik\nStällning: Ligan 1 – 0 Aina$/);
  const photo = group.botMessages.at(-1)?.photo;
  expect(photo?.length).toBeGreaterThan(10_000);
  await party.ask(ali, '/historik');
  expect(Buffer.compare(ali.dm.botMessages.at(-1).photo, photo)).toBe(0);

  await party.cancel();
  expect(group.withButton(LABELS.rematch)?.photo).toBeDefined();
  const kept = await rig().sql("select key from outbound where content #>> '{picture,png}' <> ''");
  expect([kept, party.refusals]).toEqual([[], []]);
});

test('it comes as text at once when it cannot be drawn, and no task is parked', async () => {
  const party = await afterFirstJob();
  draw = () => Promise.reject(new Error('No canvas on this platform'));
  expect(await party.ask(party.ali, '/historik')).toMatch(
    /Stöt 1: Lyckad\n1\. \w+ valde \w+, \w+.*\. Godkänt\.\n +JA: Sara, Ali, Kim, Nour$/,
  );
  expect((await rig().store.upkeep.backlog()).parked.tasks).toBe(0);
});

test('when no worker answers, the text goes after ten seconds, and other replies do not wait', async () => {
  const party = await afterFirstJob();
  const { ali } = party;
  let giveUp = (): void => undefined;
  await new Promise<void>((onBegun) => {
    draw = () => {
      onBegun();
      return new Promise((_, reject) => {
        giveUp = () => reject(new Error('Too late'));
      });
    };
    ali.tell('/historik');
  });
  ali.tell('/historik');
  ali.tell('/regler');
  await ali.dm.waitForMessage(/Spelet/);
  const histories = () => ali.dm.botMessages.filter((one) => textOf(one).includes('Historik'));
  expect(histories()).toEqual([]);

  rig().clock.jumpTo(rig().clock.now() + 10_000);
  await ali.dm.waitForMessage(/Stöt 1: Lyckad/);
  giveUp();
  await rig().settle();
  expect(histories().map(({ photo }) => photo)).toEqual([undefined]);
});
