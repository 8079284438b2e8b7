import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { TONES } from '../shapes.ts';
import { PEOPLE, tableOf, wrote, wroteEachRound } from '../table.fixture.ts';
import { analyze } from './analyze.ts';

const anyId = fc.constantFrom(...PEOPLE.map(({ id }) => id));
const anyHour = fc.integer({ min: 0, max: 48 }).map((quarter) => quarter / 4);
const anyCounters = fc.array(
  fc
    .record({
      id: anyId,
      at: anyId,
      round: fc.nat(5),
      count: fc.nat(12),
      tone: fc.constantFrom(...TONES),
      hour: anyHour,
    })
    .map(({ id, ...spell }) => wrote(id, spell)),
  { maxLength: 30, size: 'max' },
);

function numbersIn(value) {
  if (typeof value === 'number') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(numbersIn) : [];
}

test('stats, blend, targets and accusations follow from the counters', () => {
  const { profiles, accusations } = analyze(
    tableOf([
      wrote('sara', { round: 1, count: 4, tone: 'anklagande', at: 'ali', hour: 2 }),
      wrote('sara', { round: 1, count: 2, tone: 'defensiv', hour: 9 }),
      wrote('sara', { round: 1, count: 1, at: 'kevin' }),
    ]),
  );
  expect(profiles[0]).toMatchObject({
    stats: { messages: 7, meanLength: 9, hoursSinceLast: 3, messagesPerHour: 7 / 24 },
    primaryTone: 'anklagande',
    secondaryTone: 'defensiv',
    targets: [{ id: 'ali', mentions: 4, accusations: 4 }],
  });
  expect(profiles[1]).toMatchObject({ primaryTone: 'tyst', stats: { hoursSinceLast: null } });
  expect(accusations).toEqual([{ from: 'sara', to: 'ali', count: 4 }]);
});

test.each([
  ['anklagande', 30, 'tense', 'high'],
  ['defensiv', 12, 'nervous', 'medium'],
  ['neutral', 6, 'friendly', 'low'],
  ['anklagande', 2, 'quiet', 'low'],
])('%s × %i makes the table %s with %s energy', (tone, count, kind, energy) => {
  expect(analyze(tableOf([wrote('sara', { round: 1, count, tone })])).mood).toMatchObject({
    kind,
    energy,
  });
});

test('someone who is not listened to leaves no trace', () => {
  const heard = wroteEachRound('sara', [5, 5]);
  const outsider = wrote('stranger', { round: 2, count: 9, tone: 'anklagande', at: 'sara' });
  expect(analyze(tableOf([...heard, outsider]))).toEqual(analyze(tableOf(heard)));
});

test('no number is ever NaN or infinite, even with no players', () => {
  fc.assert(
    fc.property(anyCounters, fc.nat(5), anyHour, fc.nat(4), (counters, round, hour, seats) => {
      const table = tableOf(counters, { round, hour });
      const analysis = analyze({ ...table, players: table.players.slice(0, seats) });
      expect(numbersIn(analysis).filter((number) => !Number.isFinite(number))).toEqual([]);
      expect(Object.values(analysis.notes).join()).not.toMatch(/NaN|undefined/);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('the order in which lines were counted makes no difference', () => {
  const shuffled = anyCounters.chain((counters) =>
    fc.tuple(fc.constant(counters), fc.shuffledSubarray(counters, { minLength: counters.length })),
  );
  fc.assert(
    fc.property(shuffled, ([counters, reordered]) => {
      expect(analyze(tableOf(reordered))).toEqual(analyze(tableOf(counters)));
    }),
    { seed: 1 },
  );
});

test('reveals analysed twice or out of order end in the same profiles and history', () => {
  const rounds = [1, 2, 3, 4, 5];
  const deliveries = fc.shuffledSubarray([...rounds, ...rounds], { minLength: 10 });
  function after(counters, order) {
    let history;
    for (const round of order) ({ history } = analyze(tableOf(counters, { round, history })));
    return analyze(tableOf(counters, { round: 5, history }));
  }
  fc.assert(
    fc.property(anyCounters, deliveries, (counters, order) => {
      expect(after(counters, order)).toEqual(after(counters, rounds));
    }),
    { seed: 1, numRuns: 50 },
  );
});
