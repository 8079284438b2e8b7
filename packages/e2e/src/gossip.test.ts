import { join } from 'node:path';
import { sceneOf } from '@golare/analysis-worker';
import { LABELS } from '@golare/fake-telegram';
import { factsOf } from '@golare/voice';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Shell } from './golare-process.fixture.ts';
import { Party, textOf, useRig } from './party.fixture.ts';

const START = '2027-01-18T09:00:00+01:00';
const shell = new Shell({ DATA_DIR: 'data' });
const rig = useRig(() => ({ start: START, env: { DATA_DIR: join(shell.folder, 'data') } }));
afterAll(() => shell.close());

const NAMES = ['Sara', 'Karl', 'Elin', 'Maja', 'Omar', 'Nour'];
const [SARA, KARL, ELIN, MAJA, OMAR, NOUR] = NAMES.keys();
const PRAISE = [
  ['Du fixar det här Elin 💪', 'Bra jobbat allihop!', 'Sara du är så rolig 😂', 'vilket gäng ❤️'],
  ['Snyggt Kalle!', 'älskar att spela med er', 'Omar har bästa rösten', 'god kväll finaste ni'],
  ['Elin du är en stjärna', 'så kul det här är', 'heja Sara!', 'tack för idag Kalle'],
];
const SMALL_TALK = ['vi får se hur det går', 'spännande dag det här', 'snart lunch äntligen'];

const PUBLIC_MOVES = [
  ...['voted_yes', 'votes_alike', 'backed_failure', 'on_failed_job', 'on_clean_job'],
  ...['picked', 'picked_self', 'left_out', 'waiting'],
];

let party: Party;
let stored;
let scene;

/** Lets time pass until this hour of a day of the game, counted from 0. */
function waitUntil(day, hour) {
  const hours = (Date.parse(START) - rig().clock.now()) / 3_600_000 + day * 24 + hour - 9;
  return party.wait({ hours });
}

/**
 * Five days with no model. Sara breaks a promise, and Karl and Elin both claim Högra Hand. Maja only
 * praises, in the evenings. Omar only sends voice notes. Nour lets Guzman listen on the last afternoon.
 */
beforeAll(async () => {
  party = new Party(rig(), {
    names: NAMES,
    consent: ({ name }) => name !== 'Nour',
    vote: ({ person, pickers }) => (person.name === 'Sara' && pickers === 1 ? 'no' : 'yes'),
    // Every other job fails, so that all five are played.
    team: () => party.people.filter((person) => party.table.roleOf(person) === 'Golare'),
    action: ({ pickers }) => (pickers % 2 === 0 ? 'snitch' : 'secure'),
  });
  const { group, table, people } = party;
  const [sara, karl, elin, maja, omar, nour] = people;
  await table.gather('/nyttspel');
  await party.say(maja, 'åh vad kul, ni är bäst!');
  await party.start();
  const { id } = await party.game();

  await party.say(sara, 'ni får mitt ja, jag lovar');
  await party.say(karl, 'jag är HH förresten');
  await party.say(elin, 'nej Kalle, det är jag som är Högra Hand');
  for (let day = 0; day < 5; day++) {
    await waitUntil(day, 10);
    await party.say(nour, 'Maja är golare');
    for (const [n, person] of [sara, karl, elin].entries()) {
      await party.say(person, SMALL_TALK[(n + day) % SMALL_TALK.length]);
    }
    await party.say(omar, '', { voiceSeconds: 12 });
    while (await table.respond()) await rig().settle();
    await waitUntil(day, 16);
    for (const person of [sara, karl, elin]) await party.say(person, 'hur går det för er');
    if (day === 4) await party.choose(nour, '/integritet', LABELS.listen);
    await waitUntil(day, 20);
    for (const line of PRAISE[day % PRAISE.length]) maja.say(group, line);
  }
  await party.finish();
  await rig().settle();
  stored = await rig().store.analysis.loadScene(id);
  scene = sceneOf(stored, rig().clock.now());
}, 300_000);

/** Every fact behind a whisper or a remark, with the seat that it is about. */
function toldFacts() {
  return [
    ...scene.whispers.flatMap(({ plan }) => factsOf(plan)),
    ...scene.remarks.flatMap(({ plan }) => plan.observation ?? []),
  ];
}

/** The texts of the whispers with this gossip, as their recipients got them. */
function whispersOf(kind) {
  return scene.whispers.flatMap(({ plan }, index) => {
    if (plan.gossip?.kind !== kind) return [];
    const worded = textOf({ text: stored.whispers[index].text.replace(/<\/?[bi]>/g, '') });
    expect(party.people[plan.seat].dm.botMessages.map(textOf)).toContain(worded);
    return worded;
  });
}

test('only the promise and the two claims are heard as statements', () => {
  expect(scene.view.rounds).toHaveLength(5);
  expect(scene.statements.map(({ seat, kind, value }) => [seat, kind, value])).toEqual([
    [SARA, 'promises_vote', 'ja'],
    [KARL, 'claims_role', 'hogra_hand'],
    [ELIN, 'claims_role', 'hogra_hand'],
  ]);
});

test('the broken promise and the rival claims are whispered about', () => {
  const [promises, claims] = ['broke_promise', 'rival_claims'].map(whispersOf);
  expect([promises.length > 0, claims.length > 0]).toEqual([true, true]);
  for (const text of promises) expect(text).toContain('Sara');
  for (const text of claims) expect(text).toMatch(/Karl.*Elin|Elin.*Karl/s);
});

test.each([
  // On the first day she did say nothing from nine to eight, and her habit was not yet known.
  ['only praises, in the evenings', MAJA, ['calm', 'chatty', 'long_silence on day 1']],
  ['only sends voice notes', OMAR, []],
  ['lets Guzman listen late', NOUR, []],
])('of one who %s, nothing is said but what holds', (_, seat, manners) => {
  const kinds = toldFacts()
    .filter((fact) => fact.seat === seat)
    .map(({ kind, round }) => (kind === 'long_silence' ? `${kind} on day ${round}` : kind));
  expect(kinds.length).toBeGreaterThan(0);
  expect(kinds.filter((kind) => ![...PUBLIC_MOVES, ...manners].includes(kind))).toEqual([]);
});

describe('golare whispers, beside the running services', () => {
  test('lists every whisper of the ended game, with names and what was said', async () => {
    const listed = JSON.parse((await shell.run(['whispers', '--json'])).stdout);
    expect(listed).toMatchObject(
      scene.whispers.map(({ plan }, index) => ({
        job: expect.stringMatching(/^\d+$/),
        round: plan.round,
        to: NAMES[plan.seat],
        truth: plan.truth,
        source: 'offline',
        text: stored.whispers[index].text,
      })),
    );
    const topics = listed.flatMap((whisper) => whisper.topics);
    expect(topics).toContainEqual({ kind: 'broke_promise', about: ['Sara'], said: true });
    const moves = topics.filter(({ kind }) => PUBLIC_MOVES.includes(kind));
    expect(new Set(moves.map(({ said }) => said))).toEqual(new Set([false]));
  });

  test("prints one player's, whatever the letter case", async () => {
    const { stdout } = await shell.run(['whispers', '--game', scene.view.id, '--player', 'maja']);
    const hers = scene.whispers.filter(({ plan }) => plan.seat === MAJA);
    expect(stdout.match(/^Round \d, to \S+/gm)).toEqual(
      hers.map(({ plan }) => `Round ${plan.round}, to Maja`),
    );
    expect(stdout).toMatch(new RegExp(`About something said: \\d of ${hers.length}\\.\n$`));
  });

  test.each([
    ['--game', 'There is no game nobody'],
    ['--player', 'No player is called nobody'],
  ])('refuses an unknown %s', async (flag, reason) => {
    const { code, stderr } = await shell.run(['whispers', flag, 'nobody']);
    expect([code, stderr]).toEqual([1, expect.stringContaining(reason)]);
  });
});
