import fc from 'fast-check';
import { historySchema } from '../facts/history.ts';
import { FOUR_SEATS, TEN_SEATS } from '../facts/recap.fixture.ts';
import { layOutHistory, planHistoryGrid } from './history.ts';
import { misplaced, readBox } from './read-drawing.fixture.ts';
import { MONOSPACE } from './typesetter.fixture.ts';

const HISTORY = {
  words: { ...FOUR_SEATS.words, headline: 'Historik', subtitle: '' },
  score: { ligan: 0, aina: 1 },
  seats: FOUR_SEATS.seats,
  rounds: [
    {
      heading: 'Stöt 1',
      outcome: 'fail',
      golaCount: 2,
      attempts: [
        { capo: 0, team: [0, 1], votes: ['ja', 'nej', 'nej', 'none'], approved: false },
        { capo: 1, team: [1, 2], votes: ['nej', 'ja', 'ja', 'ja'], approved: true },
      ],
    },
    {
      heading: 'Stöt 2',
      outcome: 'unfinished',
      golaCount: 0,
      attempts: [{ capo: 2, team: [], votes: [], approved: false }],
    },
  ],
};
const grid = planHistoryGrid(HISTORY);
const drawing = layOutHistory(historySchema.parse(HISTORY), MONOSPACE);
const read = (box) => readBox(drawing, box).join(' ');

test('every attempt has a column, with its Capo, team and votes', () => {
  const cells = [0, 1, 2, 3].map((row) => [0, 1, 2].map((column) => read(grid.cell(row, column))));
  expect(cells).toEqual([
    ['crown gangster tick', 'dot cross', 'dot'],
    ['gangster cross', 'crown gangster tick', 'dot'],
    ['dot cross', 'gangster tick', 'crown dot'],
    ['dot dash', 'dot tick', 'dot'],
  ]);
});

test('a round has one heading, which counts its Gola and marks its failed attempts', () => {
  expect(read(grid.heading(0, 2))).toBe('barred rat rat Stöt 1 GOLAD');
  expect(read(grid.heading(2))).toBe('barred Stöt 2 AVBRUTEN');
});

test('no role is shown, even if one is handed in', () => {
  expect([0, 2, 3].map((row) => read(grid.name(row)))).toEqual([
    '1 Lisa <3',
    '3 Åsa 🔥',
    '4 A&B inhoppare',
  ]);
});

test('an attempt that does not fit the table is refused', () => {
  const history = { ...HISTORY, seats: HISTORY.seats.slice(0, 2) };
  expect(() => historySchema.parse(history)).toThrow('positions in seats');
});

test('up to ten seats and fifteen attempts, nothing overlaps or leaves the picture', () => {
  const attemptCounts = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 5 });
  const property = fc.property(fc.integer({ min: 4, max: 10 }), attemptCounts, (size, counts) => {
    const seats = TEN_SEATS.seats.slice(0, size);
    const attempt = { capo: 0, team: [0, 1, 2], votes: seats.map(() => 'ja') };
    const rounds = counts.map((length) => ({
      ...HISTORY.rounds[0],
      golaCount: 3,
      attempts: Array.from({ length }, (_, at) => ({ ...attempt, approved: at === length - 1 })),
    }));
    const picture = layOutHistory({ ...HISTORY, seats, rounds }, MONOSPACE);
    expect(Math.max(picture.width, picture.height)).toBeLessThanOrEqual(1280);
    expect(misplaced(picture)).toEqual([]);
  });
  fc.assert(property, { seed: 7, numRuns: 25, examples: [[10, [3, 3, 3, 3, 3]]] });
});
