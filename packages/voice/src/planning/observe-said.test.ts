import { describe, expect, test } from '@jest/globals';
import { findCue, said } from '../guzman.fixture.ts';
import { deedKeyOf, seatsIn } from './observation.ts';
import { asHeardBy, observeSaid } from './observe-said.ts';

const { scene: base } = findCue('whisper');

/** In each round seat 5 is Capo and picks 0, 1 and 2. Seat 1 votes no, and seat 4 not at all. */
function sceneAfter(rounds, rows) {
  const votes = ['ja', 'nej', 'ja', 'ja', null, 'ja'];
  const attempts = [{ number: 1, capo: 5, team: [0, 1, 2], votes, result: 'approved' }];
  const view = {
    ...base.view,
    round: rounds,
    attempt: 1,
    phase: { step: 'actions' },
    rounds: Array.from({ length: rounds }, (_, at) => ({ number: at + 1, attempts })),
  };
  return { ...base, view, statements: said(...rows) };
}

const written = (seen) => [deedKeyOf(seen), ...seatsIn([seen])].join(' ');
const topics = (rows, rounds = 1) => observeSaid(sceneAfter(rounds, rows)).map(written);

describe('statements side by side', () => {
  // biome-ignore format: One case a line reads as a table.
  test.each([
    ['broke_promise 1', ['1 promises_vote ja r1a1:vote']],
    ['broke_promise 0', ['0 promises_vote nej']],
    ['kept_promise 1', ['1 promises_vote ja', '1 promises_vote nej r1a1:vote']],
    ['rival_claims 0 3', ['0 claims_role hogra_hand', '3 claims_role hogra_hand']],
    ['rival_reports 0 1 3', ['0 reports_spaning 3 clean', '1 reports_spaning 3 golare']],
    ['two_reports 0', ['0 reports_spaning 3 clean', '0 reports_spaning 4 clean']],
    ['flipped 0 3', ['0 vouches 3', '0 accuses 3']],
    ['came_round 0 3', ['0 accuses 3', '0 vouches 3']],
    ['backed_suspect 3 0', ['3 accuses 0 r1a1:vote']],
    ['picked_suspect 5 0', ['5 accuses 0']],
    ['pact 0 3', ['0 vouches 3', '3 vouches 0']],
    ['feud 3 4', ['3 accuses 4', '4 accuses 3']],
    ['same_target 0 1 3', ['0 accuses 3', '1 accuses 3']],
    ['volunteers 3', ['3 wants_on_team 3']],
    ['wants_off_team 3 0', ['3 wants_off_team 0']],
  ])('give %s', (topic, rows) => {
    expect(topics(rows)).toContain(topic);
  });

  // biome-ignore format: One case a line reads as a table.
  test.each([
    ['a promise and a missed ballot', /promise/, ['4 promises_vote ja r1a1:vote']],
    ['a promise made after the ballot', /promise/, ['1 promises_vote ja r1a1:actions']],
    ['a claim that was taken back', /rival/, ['0 claims_role hogra_hand', '3 claims_role hogra_hand', '0 claims_role akta']],
    ['a claim from the lobby', /claims/, ['0 claims_role hogra_hand r0a0:lobby']],
    ['one Spaning told twice', /two|rival/, ['0 reports_spaning 3 clean', '0 reports_spaning 3 clean']],
    ['a feud that was made up', /feud|accuses 3/, ['3 accuses 4', '4 accuses 3', '3 vouches 4']],
    ['a pact that was broken', /pact|vouches 0/, ['0 vouches 3', '3 vouches 0', '0 accuses 3']],
    ['an accusation after the ballot', /suspect/, ['3 accuses 0 r1a1:actions']],
    ['a no to the accused', /suspect/, ['1 accuses 0']],
    ['a wish that was taken back', /wants/, ['3 wants_on_team 4', '3 accuses 4']],
    ["the Capo's word on their own team", /wants/, ['5 wants_on_team 0', '5 wants_off_team 3']],
  ])('make nothing of %s', (_, unwanted, rows) => {
    expect(topics(rows).join()).not.toMatch(unwanted);
  });
});

test('an accusation is held against the ballots of its own round and the next', () => {
  const backed = observeSaid(sceneAfter(4, ['3 accuses 0'])).filter(
    ({ kind }) => kind === 'backed_suspect',
  );
  expect(backed.map(({ round }) => round)).toEqual([1, 2]);
});

test('a wish goes stale, and an accusation stands', () => {
  expect(topics(['3 wants_on_team 3', '3 accuses 4'], 3)).toEqual(['accuses 3 4']);
});

test("a wish lasts into the next round only if it came after its own round's ballot", () => {
  expect(topics(['3 wants_on_team 3', '4 wants_on_team 4 r1a1:actions'], 2)).toEqual([
    'volunteers 4',
  ]);
});

test('a player who is no longer listened to has said nothing', () => {
  const scene = sceneAfter(1, ['0 vouches 3', '3 vouches 0']);
  expect(observeSaid({ ...scene, listening: [101] }).map(written)).toEqual(['vouches 0 3']);
});

test.each([
  ['3 accuses 4', 'talked_about 3 4'],
  ['3 wants_off_team 4', 'wanted_off 3 4'],
  ['3 reports_spaning 4 golare', 'reported_on 3 4'],
  ['3 reports_spaning 4 clean', 'reports_clean 3 4'],
])('to seat 4, "%s" is %s', (row, topic) => {
  const [seen] = observeSaid(sceneAfter(1, [row]));
  expect(written(asHeardBy(4, seen))).toBe(topic);
  expect(asHeardBy(0, seen)).toEqual(seen);
});
