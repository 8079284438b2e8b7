import { seededRandom } from '@golare/game';
import { plainText } from '@golare/screens/html';
import { describe, expect, test } from '@jest/globals';
import { findCue, said } from '../guzman.fixture.ts';
import { speakOffline } from '../offline/speak.ts';
import { lineToAnswer } from './answers.ts';
import { seatsIn } from './observation.ts';
import { planNarration } from './plan-narration.ts';
import { planRemark, publicNews } from './plan-remark.ts';
import { planWhispers } from './plan-whispers.ts';
import { factsOf } from './told.ts';

const { scene: first } = findCue('whisper', undefined, { busyness: 0 });
/** A table at which nothing has been said, and whose clock counts in game hours. */
const calm = { ...first, now: 100, hoursBetween: (from, to) => to - from };
const SEEDS = Array.from({ length: 60 }, (_, seed) => seededRandom(seed));

function whispersIn(scene) {
  const trigger = { kind: 'slot', round: scene.view.round };
  return SEEDS.map((random) => planWhispers({ scene, trigger, roles: [], seed: 'game', random }));
}

describe('a line aimed at Guzman', () => {
  const line = { id: 7, userId: 101, at: 99, text: 'Guzman?', replyTo: null, mentions: [] };
  const asked = (changes = {}) => ({ ...calm, chat: [{ ...line, toGuzman: true, ...changes }] });

  test('is taken up at the next slot, and at no later one', () => {
    const plan = planRemark({ scene: asked(), random: seededRandom(1) });
    expect(plan.answers).toEqual({ lineId: 7, seat: 0 });
    expect(lineToAnswer({ ...asked(), now: 106, remarks: [{ plan, at: 100 }] })).toBeNull();
  });

  test.each([
    ['was written a moment ago', { at: 99.9 }],
    ['is more than a day old', { at: 80 }],
    ['is by someone who is not listened to', { userId: 999 }],
  ])('gets no answer if it %s', (_, changes) => {
    expect(lineToAnswer(asked(changes))).toBeNull();
  });

  test.each([
    ['names one player', { mentions: [102] }, true],
    ['names two', { mentions: [102, 103] }, false],
    ['only answers one', { mentions: [102], replyTo: 102 }, false],
  ])('that %s has the name in its answer: %j, %s', (_, changes, isNamed) => {
    const scene = asked(changes);
    const plan = planRemark({ scene, random: seededRandom(1) });
    const text = plainText(speakOffline(plan, scene, seededRandom(1)).text);
    expect([text.includes('Sara'), text.includes('Ali')]).toEqual([true, isNamed]);
    expect(plan.about.includes(102)).toBe(isNamed);
  });
});

describe('a tip', () => {
  const tipped = { ...calm, tips: [{ seat: 0, about: 3, round: 1, kind: 'suspect' }] };
  const draws = whispersIn(tipped);
  const passedOn = draws.flat().filter(({ tip }) => tip);

  test('changes no recipient, and is passed on at most once', () => {
    const trigger = { kind: 'slot', round: 1 };
    for (let seed = 0; seed < 20; seed++) {
      const [plain, withTip] = [calm, tipped].map((scene) =>
        planWhispers({ scene, trigger, roles: [], seed: 'game', random: seededRandom(seed) }),
      );
      expect(withTip.map(({ seat }) => seat)).toEqual(plain.map(({ seat }) => seat));
    }
    expect(Math.max(...draws.map((plans) => plans.filter(({ tip }) => tip).length))).toBe(1);
  });

  test('is in no whisper that is called true, goes to its source or names them', () => {
    expect(passedOn.length).toBeGreaterThan(0);
    for (const plan of passedOn) {
      expect(plan.subject).not.toBe(plan.tip.about);
      expect(plan.truth).not.toBe('truth');
      expect([plan.seat, ...seatsIn([...factsOf(plan), ...plan.overview])]).not.toContain(0);
    }
  });
});

describe('what a whisper tells', () => {
  const kindsFor = (...rows) =>
    new Set(
      whispersIn({ ...calm, statements: said(...rows) }).flatMap(([{ seat, gossip }]) =>
        seat > 2 && gossip ? gossip.kind : [],
      ),
    );

  test('is a contradiction before a single statement, and that before a vote', () => {
    expect(kindsFor('0 vouches 1', '1 vouches 0', '2 vouches 0')).toEqual(new Set(['pact']));
    expect(kindsFor('2 vouches 0')).toEqual(new Set(['vouches']));
  });

  test('is what is sure before what may be misheard, within a rank', () => {
    const flip = ['2 vouches 0', '2 accuses 0'];
    expect(kindsFor(...flip, '0 vouches 1', '1 vouches 0')).toEqual(new Set(['pact']));
    expect(kindsFor(...flip, '0 vouches 1')).toEqual(new Set(['flipped']));
    expect(kindsFor('2 accuses 0', '0 vouches 1')).toEqual(new Set(['vouches']));
  });
});

describe('the group', () => {
  const aloud = (statements) =>
    publicNews({ ...calm, statements }, 1).flatMap(({ kind, lineIds }) => (lineIds ? kind : []));

  test.each([
    ['no other line', [], false],
    ['a second one', ['0 accuses 1'], true],
    ['one in the next round', ['0 accuses 1 r2a1:vote'], true],
    ['one two rounds later', ['0 accuses 1 r3a1:vote'], false],
    ['a wish to keep them off the team', ['0 wants_off_team 1'], true],
    ["somebody else's", ['2 accuses 1'], false],
  ])('hears of an accusation with %s behind it: %j, %s', (_, more, isSure) => {
    const kinds = aloud(said('0 vouches 1', '0 accuses 1', ...more));
    expect([kinds.includes('accuses'), kinds.includes('flipped')]).toEqual([isSure, isSure]);
  });

  test('hears of a claim that shares its line with an unsure accusation', () => {
    const line = said('0 claims_role hogra_hand', '0 accuses 1');
    expect(aloud(line.map((statement) => ({ ...statement, lineId: 1 })))).toEqual(['claims_role']);
  });
});

test('a mission tells what was first said in the round before', () => {
  const statements = said('0 vouches 1', '0 vouches 1 r2a1:vote', '2 vouches 3 r2a1:actions');
  const scene = { ...calm, statements, view: { ...calm.view, round: 3 } };
  for (const random of SEEDS.slice(0, 10)) {
    const { observation } = planNarration({
      scene,
      narration: { scene: 'mission', round: 3 },
      random,
    });
    expect(observation).toMatchObject({ kind: 'vouches', seat: 2, other: 3 });
  }
});
