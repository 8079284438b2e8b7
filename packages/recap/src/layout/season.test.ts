import fc from 'fast-check';
import { MAX_ROWS, seasonSchema } from '../facts/season.ts';
import { misplaced, readBox } from './read-drawing.fixture.ts';
import { layOutSeason } from './season.ts';
import { planSeasonGrid } from './season-grid.ts';
import { MONOSPACE } from './typesetter.fixture.ts';

const WORDS = {
  title: 'Guzmans akt',
  headline: 'Säsong 12',
  subtitle: '240 spel.',
  wins: 'Segrar',
  games: 'Spel',
  sides: { ligan: 'Ligan', aina: 'Aina' },
  key: 'För varje sida: segrar / spel',
};

function drawn(names, games = 3) {
  const sides = { ligan: { games, wins: games - 1 }, aina: { games: 0, wins: 0 } };
  const rows = names.map((name, at) => ({
    rank: at + 1,
    name,
    note: 'Näsan',
    games,
    wins: games - 1,
    sides,
  }));
  const table = { words: WORDS, won: { ligan: games, aina: 0 }, rows };
  return layOutSeason(seasonSchema.parse(table), MONOSPACE);
}

test.each([4, 15, 16, 30])('each of %i people has a row that can be read', (count) => {
  const names = Array.from({ length: count }, (_, at) => `P${at}`);
  const [drawing, grid] = [drawn(names), planSeasonGrid(count)];
  expect(names.map((_, at) => readBox(drawing, grid.row(at)).join(' '))).toEqual(
    names.map((name, at) => `${at + 1} ${name} Näsan 2 3 2/3 –`),
  );
});

test('nothing overlaps or leaves the picture, whatever the names and figures', () => {
  const name = fc.string({ unit: 'grapheme', maxLength: 40, size: 'max' });
  const names = fc.array(name, { minLength: 1, maxLength: MAX_ROWS, size: 'max' });
  fc.assert(
    fc.property(names, fc.integer({ min: 1, max: 9999 }), (some, games) => {
      const drawing = drawn(some, games);
      expect(misplaced(drawing)).toEqual([]);
      expect(Math.max(drawing.width, drawing.height)).toBeLessThanOrEqual(1280);
    }),
    { seed: 1, numRuns: 20 },
  );
});
