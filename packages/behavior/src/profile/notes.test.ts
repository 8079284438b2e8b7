import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { TONES } from '../shapes.ts';
import { tableOf, timeOf, wrote } from '../table.fixture.ts';
import { analyze } from './analyze.ts';

const seat = (person, at) => ({ ...person, id: `p${at}`, heardSince: timeOf(0, 0) });

/** Everyone has a blend, a target and an anomaly: the longest that notes get. */
function busyNotes(people, counts, tone = 'defensiv') {
  const counters = people.flatMap((_, at) => [
    wrote(`p${at}`, { round: 1, count: at === 0 ? 1 : 40, tone }),
    wrote(`p${at}`, { round: 2, count: counts[at], tone: 'anklagande', at: `p${(at + 1) % 10}` }),
  ]);
  return analyze(tableOf(counters, { players: people.map(seat) })).notes;
}

test('a note has its fields in order, and leaves out the empty ones', () => {
  const { notes } = analyze(
    tableOf([
      wrote('ali', { round: 1, count: 4, tone: 'defensiv' }),
      wrote('ali', { round: 2, count: 8, tone: 'anklagande', at: 'kevin' }),
      wrote('sara', { round: 2, count: 3 }),
    ]),
  );
  expect(notes).toEqual({
    ali: 'Ton: anklagande/defensiv | Aktivitet: hög (8 msg) | Riktar sig mot: @kevv | Anomali: aggressionstopp',
    sara: 'Ton: neutral | Aktivitet: medel (3 msg)',
    linnea: 'inaktiv',
    kevin: 'inaktiv',
  });
});

test('a name cannot pass for a field or a quotation', () => {
  const people = Array(10).fill({ name: '"A" | Anomali:\nx' });
  expect(busyNotes(people, Array(10).fill(30).with(1, 99)).p1).toContain('mot: A Anomali: x |');
});

test('past the limit for all, the least active shrink first', () => {
  const people = Array(10).fill({ name: '🦄'.repeat(64) });
  const notes = busyNotes(people, [30, 31, 32, 33, 20, 35, 36, 37, 38, 39]);
  expect(notes.p4).toBe('låg aktivitet');
  expect(notes.p9).toContain('🦄');
});

test('ten players with the longest names fit 200 characters and 50 tokens each, 450 in all', () => {
  const longest = (unit, length) => fc.string({ unit, minLength: length, maxLength: length });
  const person = fc.record({
    name: fc.oneof(longest('binary', 64), longest('grapheme', 64), longest('grapheme-ascii', 64)),
    username: fc.option(longest(fc.constantFrom(...'qXz_0J9'), 32), { freq: 2 }),
  });
  const ten = (each) => fc.array(each, { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(
      ten(person),
      ten(fc.nat(1200)),
      fc.constantFrom(...TONES),
      (people, counts, tone) => {
        const notes = Object.values(busyNotes(people, counts, tone));
        const tokens = notes.map((note) => countTokens(note));
        expect(notes.every((note) => note.length <= 200 && note.isWellFormed())).toBe(true);
        expect(Math.max(...tokens)).toBeLessThanOrEqual(50);
        expect(tokens.reduce((a, b) => a + b)).toBeLessThanOrEqual(450);
      },
    ),
    { seed: 1, numRuns: 60, endOnFailure: true },
  );
});
