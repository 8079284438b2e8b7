import { join } from 'node:path';
import { Party, textOf, useRig } from '@golare/e2e/party';
import { Shell } from '@golare/e2e/process';
import { tablesHolding } from '@golare/e2e/tables-holding';
import { LABELS } from '@golare/fake-telegram';
import { afterAll, expect, test } from '@jest/globals';
import { listGames, listGroups, showGame } from './inspect.ts';
import { Operator } from './operator.ts';
import { renderGame, renderGames } from './render.ts';

const shell = new Shell({ DATA_DIR: 'data' });
const rig = useRig(() => ({ env: { DATA_DIR: join(shell.folder, 'data') } }));
afterAll(() => shell.close());

function operator({ confirm = async () => undefined, patienceMs } = {}) {
  const { store, clock } = rig();
  return new Operator({ store, clock, allowedChats: null, patienceMs }, confirm);
}
const startedIn = (title, options) => Party.started(rig(), { group: { title }, ...options });

/** Gives an order while no gateway runs, which spares the wait for one to look. */
async function whileStopped(give) {
  let report;
  await rig().restart(async () => {
    report = await give(operator());
  });
  await rig().settle();
  return report;
}

test('a running game is listed, paused, resumed and ended by its title', async () => {
  const party = await startedIn('Fredag');
  const { id } = await party.game();
  const { stdout } = await shell.run(['games', 'list', '--json']);
  expect(JSON.parse(stdout)).toMatchObject([
    { id, chatId: party.group.id, title: 'Fredag', status: 'running', round: 1 },
  ]);
  const shown = await showGame(rig().store, 'fredag');
  expect(renderGame(shown)).toMatch(/nomination, until.*Sara \(host\), Ali/s);
  expect(JSON.stringify(shown)).not.toMatch(/golare|akta/i);

  expect(await operator().pause('Fredag')).toMatchObject({ games: 1, unsent: 0 });
  expect(party.heard(/pausat av den som driver botten/)).toBe(true);
  expect((await party.tap(party.capo, party.picker, 'Ali')).text).toContain('pausat');
  await operator().resume(id);
  expect((await party.tap(party.capo, party.picker, 'Ali')).text ?? '').not.toContain('pausat');

  const unasked = await shell.run(['games', 'end', String(party.group.id)]);
  expect(unasked).toMatchObject({ code: 1, stderr: expect.stringMatching(/Fredag.*--yes/) });
  await operator().end('Fredag');
  expect(party.heard(/den som driver botten har avslutat det.*Golare/s)).toBe(true);
  expect(party.group.withButton(LABELS.confirm)).toBeUndefined();
  expect(party.refusals).toEqual([]);
  expect(renderGames(await listGames(rig().store, { group: 'fre' }))).toMatch(/Fredag.*ended/);
  expect(await listGames(rig().store, { status: 'running' })).toEqual([]);
});

test('with no gateway an order is carried out all the same, and told of later', async () => {
  const party = await startedIn('Natt');
  const report = await whileStopped(async (orders) => {
    await expect(orders.resume('Natt')).rejects.toThrow(/Cannot resume.*It is not paused/);
    return orders.pause('Natt');
  });
  expect(report.unsent).toBeGreaterThan(0);
  expect(party.heard(/pausat av den som driver botten/)).toBe(true);
  expect(await party.say(party.sara, '/fortsatt')).toContain('igång igen');
});

test('an order that a frozen gateway never takes is withdrawn, and changes nothing later', async () => {
  const party = await startedIn('Frusen');
  await whileStopped(async () => {
    await rig().store.lease.acquire({ holder: 'frozen', botId: null, ms: 60_000, force: true });
    await expect(operator({ patienceMs: 1 }).end('Frusen')).rejects.toThrow('nothing was changed');
  });
  expect(await rig().sql('select from orders')).toEqual([]);
  expect((await party.game()).state.phase.step).toBe('nomination');
});

test('a no to the question changes nothing', async () => {
  const party = await startedIn('Kvar');
  const before = await party.game();
  const declining = operator({ confirm: () => Promise.reject(new Error('No')) });
  for (const verb of ['end', 'block', 'erase']) {
    await expect(declining[verb]('Kvar')).rejects.toThrow('No');
  }
  expect(await party.game()).toEqual(before);
  expect(await rig().store.access.load(party.group.id)).toMatchObject({ blocked: false });
});

test('a game that cannot be read is listed, and can be ended', async () => {
  const party = await startedIn('Trasig');
  const { id } = await party.game();
  await whileStopped(async (orders) => {
    await rig().sql("update games set state = state - 'seats' where id = $1", [id]);
    expect(await showGame(rig().store, 'Trasig')).toMatchObject({ id, step: null });
    await expect(orders.pause('Trasig')).rejects.toThrow('It cannot be read');
    await orders.end('Trasig');
  });
  expect(textOf(party.group.botMessages.at(-1))).toContain('Spelet är slut');
  expect(party.heard(/nyttspel/)).toBe(false);
  expect(await party.say(party.sara, '/nyttspel')).toMatch(/bord/i);
});

test('a blocked group loses its game, is told once, and plays again when unblocked', async () => {
  const party = await Party.started(rig(), { group: { title: 'Bråk', type: 'group' } });
  expect((await operator().block('Bråk')).message).toContain('and ended its game');
  expect(await party.say(party.sara, '/nyttspel')).toContain('stängt den för den här gruppen');
  party.group.upgrade();
  expect(await party.say(party.sara, '/nyttspel')).toBe('');
  expect(await listGroups(rig().store, null)).toContainEqual(
    expect.objectContaining({ title: 'Bråk', access: 'blocked', isPlaying: false }),
  );

  await whileStopped((orders) => orders.unblock('Bråk'));
  await party.say(party.sara, '/nyttspel');
  expect(party.lobby).toBeDefined();
});

test('no message tells a blocked group to open another game', async () => {
  const running = await startedIn('Spelar');
  const waiting = new Party(rig(), { group: { title: 'Väntar' } });
  await waiting.say(waiting.sara, '/nyttspel');
  await Promise.all(['Spelar', 'Väntar'].map((title) => operator().block(title)));
  await rig().settle();
  for (const party of [running, waiting]) {
    expect(party.heard(/har avslutat det/)).toBe(true);
    expect(party.heard(/nyttspel/)).toBe(false);
  }
});

test('erasing a group leaves nothing of it, and all of another that shares a player', async () => {
  const erased = await startedIn('Zebraklubben', { names: ['Sara', 'Quintus', 'Kim', 'Nour'] });
  const guests = ['Ebba', 'Omar', 'Tove'].map((name) => rig().api.person(name));
  const other = await startedIn('Granne', { people: [erased.sara, ...guests] });
  await erased.say(erased.ali, 'Kim ljuger om giraffen');
  const { id } = await erased.game();
  const trace = new RegExp(`Zebra|Quintus|giraff|${erased.group.id}|\\m${erased.ali.id}\\M`);
  expect(await tablesHolding(rig(), trace)).toContain('public.player_messages');

  await operator().erase('Zebraklubben');
  await rig().settle();
  expect(erased.heard(/har avslutat det/)).toBe(true);
  expect(await tablesHolding(rig(), trace)).toEqual([]);
  expect(await rig().store.games.load(id)).toBeNull();
  expect(await other.ask(erased.sara, '/roll')).toContain('Din roll');
});

test('a block outlasts erasing, and can come before the group has been seen', async () => {
  const party = new Party(rig(), { group: { title: 'Spam' } });
  await whileStopped(async (orders) => {
    await orders.block('-100777');
    await orders.block(String(party.group.id));
    expect((await orders.erase(String(party.group.id))).message).toContain('stays blocked');
  });
  await party.say(party.sara, '/nyttspel');
  expect(party.group.withButton(LABELS.join)).toBeUndefined();
  expect(await rig().store.access.load(-100777)).toMatchObject({ blocked: true });
});

test('an announcement reaches each unfinished game as plain text, under a heading in its language', async () => {
  const [swedish, english, idle] = [await startedIn('Sv'), new Party(rig()), new Party(rig())];
  await english.say(english.sara, '/nyttspel');
  await english.say(english.sara, '/installningar');
  await english.tap(english.sara, english.group.withButton('English'), 'English');
  await whileStopped(async (orders) => {
    await expect(orders.announce(' ')).rejects.toThrow('1 to 3000 characters');
    await orders.announce('Stopp 22:00 <b>& 23:00');
    expect(await orders.announce('Back soon', 'en')).toMatchObject({ games: 1 });
  });
  expect(swedish.heard(/Från den som driver botten\s+Stopp 22:00 <b>& 23:00/)).toBe(true);
  expect(english.heard(/From whoever runs the bot\s+Stopp/)).toBe(true);
  expect([swedish, english].map((party) => party.heard(/Back soon/))).toEqual([false, true]);
  expect(idle.heard(/Stopp/)).toBe(false);
});
