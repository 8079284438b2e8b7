import { expect, test } from '@jest/globals';
import { checkStatements } from './check-statements.ts';

const roster = [
  { id: 'ali', name: 'Ali', username: 'zlatan10', nicknames: ['Big A'] },
  { id: 'berg', name: 'Sara B' },
  { id: 'lind', name: 'Sara L' },
  { id: 'kim', name: 'Kim' },
];
const said = (kind, about = null, value = null) => ({ kind, about, value });
const check = (...named) => checkStatements(named, { writer: 'kim', roster });

test.each([
  ['Sara L', 'lind'],
  ['ALI', 'ali'],
  ['big a', 'ali'],
])('%s is a player', (name, id) => {
  expect(check(said('accuses', name))).toEqual([said('accuses', id)]);
});

test.each([
  said('accuses', 'Olle'),
  said('accuses', 'Sara'),
  said('accuses', 'berg'),
  said('vouches'),
  said('claims_role'),
  said('claims_role', null, 'ja'),
  said('reports_spaning', 'Ali', 'akta'),
])('%j spoils the reading of its line', (wrong) => {
  expect(check(said('says_away'), wrong)).toBeNull();
});

test('what a kind does not have is left out, as are repeats and words about oneself', () => {
  expect(
    check(
      said('claims_role', 'Kim', 'hogra_hand'),
      said('accuses', 'Ali', 'golare'),
      said('accuses', 'Ali'),
      said('vouches', 'Kim'),
      said('wants_on_team', 'Kim'),
    ),
  ).toEqual([
    said('claims_role', null, 'hogra_hand'),
    said('accuses', 'ali'),
    said('wants_on_team', 'kim'),
  ]);
});
