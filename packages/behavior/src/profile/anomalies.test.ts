import { expect, test } from '@jest/globals';
import { PEOPLE, tableOf, timeOf, wrote, wroteEachRound } from '../table.fixture.ts';
import { analyze } from './analyze.ts';

const steadyAli = wroteEachRound('ali', [8, 8, 8]);
const saraIn = (counters, changes) => analyze(tableOf(counters, changes)).profiles[0];
const kindsIn = (counters, changes) => saraIn(counters, changes).anomalies.map(({ kind }) => kind);

test.each([
  [[24, 26, 0], [{ kind: 'plötsligt tyst', severity: 'high' }]],
  [[4, 4, 1], [{ kind: 'plötsligt tyst', severity: 'low' }]],
  [[1, 2, 13], [{ kind: 'plötsligt aktiv', severity: 'high' }]],
  [[12, 9, 6], [{ kind: 'blir tystare', severity: 'low' }]],
  [[14, 15, 14], []],
  [[5, 4, 5], []],
  [[2, 2, 0], []],
  [[15, 14, 13], []],
])('%j messages give %j in round 3', (counts, anomalies) => {
  expect(saraIn([...steadyAli, ...wroteEachRound('sara', counts)]).anomalies).toEqual(anomalies);
});

test('round 1 has none, whatever was written in the lobby', () => {
  const lobby = wrote('sara', { round: 0, count: 30 });
  expect(kindsIn([lobby, wrote('sara', { round: 1, count: 6, tone: 'anklagande' })])).toEqual([]);
});

test.each([
  [0, 2, ['aggressionstopp']],
  [2, 4, ['aggressionstopp']],
  [0, 1, []],
  [3, 4, []],
])('accusing %i and then %i times in eight lines gives %j', (before, now, kinds) => {
  const counters = [before, now].flatMap((count, at) => [
    wrote('sara', { round: at + 1, count, tone: 'anklagande', at: 'ali' }),
    wrote('sara', { round: at + 1, count: 8 - count }),
  ]);
  expect(kindsIn(counters)).toEqual(kinds);
});

test('a round in which everyone is quiet singles nobody out', () => {
  expect(kindsIn(PEOPLE.flatMap(({ id }) => wroteEachRound(id, [12, 12, 2])))).toEqual([]);
});

test('a morning is compared with earlier mornings', () => {
  const writesAt = (hour) => [
    ...steadyAli,
    ...[1, 2].map((round) => wrote('sara', { round, count: 10, hour })),
  ];
  expect(kindsIn(writesAt(9), { hour: 4 })).toEqual([]);
  expect(kindsIn(writesAt(2), { hour: 4 })).toEqual(['plötsligt tyst']);
});

test('nobody is silent in a round that the bot could not hear', () => {
  const counters = [...steadyAli, ...wroteEachRound('sara', [24, 26])];
  expect(saraIn(counters, { unheardRounds: [3] })).toMatchObject({
    anomalies: [],
    longSilence: false,
  });
});

test('rounds from before a player was heard are no baseline', () => {
  const players = [
    { ...PEOPLE[0], heardSince: timeOf(3, 0) },
    { ...PEOPLE[1], heardSince: 0 },
  ];
  expect(kindsIn([...steadyAli, wrote('sara', { round: 3, count: 13 })], { players })).toEqual([]);
});

test('stored history stands in for counters that are gone', () => {
  const { history } = analyze(tableOf(wroteEachRound('sara', [24, 26])));
  expect(kindsIn(steadyAli, { history })).toEqual(['plötsligt tyst']);
  expect(kindsIn(steadyAli)).toEqual([]);
});

test('long silence takes six hours, and someone else talking', () => {
  const sara = wrote('sara', { round: 1, count: 3, hour: 1 });
  const ali = wrote('ali', { round: 1, count: 3, hour: 6 });
  expect(saraIn([sara, ali], { hour: 7 }).longSilence).toBe(true);
  expect(saraIn([sara, ali], { hour: 6.5 }).longSilence).toBe(false);
  expect(saraIn([sara], { hour: 7 }).longSilence).toBe(false);
});
