import { expect, test } from '@jest/globals';
import { PEOPLE, tableOf, timeOf, wrote, wroteEachRound } from '../table.fixture.ts';
import { analyze } from './analyze.ts';

const NIGHT = 12;
const moment = (round, hour) => ({ round, at: timeOf(round, hour) });
const ali = [1, 2, 3].map((round) => wrote('ali', { round, count: 8, hour: 9 }));
const talkative = wroteEachRound('sara', [12, 12]);

/** Sara late in round 3, at a table where Ali keeps talking. */
function sara(counters, about = {}, changes = {}) {
  const table = tableOf([...ali, ...counters], { round: 3, hour: 10, ...changes });
  const [first, ...rest] = table.players;
  const { profiles, notes } = analyze({ ...table, players: [{ ...first, ...about }, ...rest] });
  const [{ anomalies, longSilence, neverSpoke, primaryTone }] = profiles;
  const kinds = anomalies.map(({ kind }) => kind);
  return { kinds, longSilence, neverSpoke, primaryTone, note: notes.sara };
}

test('with no excuse, silence shows', () => {
  expect(sara(talkative)).toMatchObject({ kinds: ['plötsligt tyst'], longSilence: true });
  expect(sara([])).toMatchObject({ neverSpoke: true, primaryTone: 'tyst', note: 'inaktiv' });
});

test.each([
  ['sent a voice note this morning', { signs: [moment(3, 0)] }, {}],
  ['has said that she is away', { away: moment(3, 0) }, {}],
  ['said yesterday that she would be away', { away: moment(2, 0) }, {}],
  ['consented this afternoon', { heardSince: timeOf(3, 6) }, {}],
  ['may be the anonymous admin', {}, { anonymous: [moment(3, 6)] }],
  ['could not be heard today', {}, { unheardRounds: [3] }],
])('someone who %s is neither silent nor quiet', (_, about, changes) => {
  for (const counters of [talkative, []]) {
    const seen = sara(counters, about, changes);
    expect(seen).toMatchObject({ kinds: [], longSilence: false, neverSpoke: false });
    expect(`${seen.primaryTone} ${seen.note}`).not.toMatch(/tyst|inaktiv|låg/);
  }
});

test('someone who was heard only from a later round may have spoken', () => {
  expect(sara([], { firstHeardRound: 2 })).toMatchObject({ neverSpoke: false, note: 'okänd' });
});

test('an absence lasts until the player is back', () => {
  const left = wrote('sara', { round: 1, count: 12 });
  expect(sara([left], { away: moment(1, 1) })).toMatchObject({ kinds: [], longSilence: false });
  expect(sara(talkative, { away: moment(1, 1) }).kinds).toEqual(['plötsligt tyst']);
});

test('going from voice notes to text is no waking up', () => {
  const today = [wrote('sara', { round: 3, count: 9 })];
  expect(sara(today).kinds).toEqual(['plötsligt aktiv']);
  expect(sara(today, { signs: [moment(1, 3), moment(2, 3)] }).kinds).toEqual([]);
});

test('someone who always writes just after a slot has not changed, before or after they do', () => {
  const daily = [1, 2, 3].map((round) => wrote('sara', { round, count: 10, hour: 11.1 }));
  expect(sara(daily.slice(0, 2), {}, { hour: 11 })).toMatchObject({
    kinds: [],
    longSilence: false,
  });
  expect(sara(daily, {}, { hour: 11.2 }).kinds).toEqual([]);
});

test.each([4, 10, 12])('a steady evening talker is not quiet at hour %i of any day', (hour) => {
  const nights = [1, 2, 3, 4].map((round) => wrote('sara', { round, count: 10, hour: NIGHT }));
  for (const round of [2, 3, 4, 5]) {
    const seen = sara(nights.slice(0, round - 1), {}, { round, hour });
    expect(seen).toMatchObject({ kinds: [], longSilence: false });
  }
});

test('an evening talker who skips a night is missed the day after', () => {
  const night = wrote('sara', { round: 1, count: 10, hour: NIGHT });
  expect(sara([night]).kinds).toEqual(['plötsligt tyst']);
});

test('a table that sends voice notes is not a quiet one', () => {
  const players = PEOPLE.map((person) => ({ ...person, heardSince: 0, signs: [moment(1, 5)] }));
  expect(analyze(tableOf([], { hour: 5 })).mood.kind).toBe('quiet');
  const { mood, notes } = analyze(tableOf([], { hour: 5, players }));
  expect(mood).toMatchObject({ kind: 'friendly', messagesLastHour: 4 });
  expect(notes.sara).toBe('närvarande');
});
