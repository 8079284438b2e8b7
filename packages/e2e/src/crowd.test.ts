import { LABELS, NO_LIMITS } from '@golare/fake-telegram';
import { expect, test } from '@jest/globals';
import { Party, useRig } from './party.fixture.ts';

const RATE = 30;
const rig = useRig(() => ({
  env: { TELEGRAM_RATE_GLOBAL: String(RATE) },
  limits: { ...NO_LIMITS, global: RATE },
}));

test("a team's buttons and a player's role pass a crowd, all of which is then served", async () => {
  const { api, settle } = rig();
  const party = await Party.started(rig());
  const ballot = await party.reachBallot();
  for (const person of party.people.slice(1)) await party.tap(person, ballot, LABELS.yes);

  const newcomers = Array.from({ length: 40 }, () => {
    const [stranger, host] = [api.person('Kim'), api.person('Nour')];
    const group = api.group({ members: [host] });
    stranger.tell('/start');
    host.say(group, '/nyttspel');
    return [stranger.dm, group];
  }).flat();
  const served = () => newcomers.filter(({ botMessages }) => botMessages.length > 0).length;

  await party.ali.dm.waitForMessage(() => true, { after: party.ali.tell('/roll') });
  await party.sara.tap(ballot, LABELS.yes);
  await api.waitFor(() => party.people.filter(({ dm }) => dm.withButton(LABELS.secure)).length > 1);
  expect(served()).toBeLessThan(newcomers.length / 2);

  await settle();
  expect(served()).toBe(newcomers.length);
  expect(api.refusals).toEqual([]);
});
