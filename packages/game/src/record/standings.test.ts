import { notablePartners, standingsOf } from './standings.ts';

const people = (...rows) => rows.map(([name, wins, games]) => ({ name, wins, games }));

test('wins decide, then fewer games, and equals share a rank', () => {
  const players = people(['Ali', 2, 5], ['Kim', 2, 3], ['Nour', 0, 1], ['Sara', 2, 3]);
  const table = standingsOf({ players }).map(({ rank, name }) => `${rank} ${name}`);
  expect(table).toEqual(['1 Kim', '1 Sara', '3 Ali', '4 Nour']);
});

test('of namesakes the first to play keeps the name, wherever they stand', () => {
  const players = people(['Sara', 0, 1], ['Sara 2', 1, 1], ['SARA', 2, 2]);
  expect(standingsOf({ players }).map(({ name }) => name)).toEqual(['SARA 3', 'Sara 2', 'Sara']);
});

test.each([
  ['a long run beats one lucky game', people(['Ali', 1, 1], ['Kim', 5, 6]), ['Kim'], []],
  ['equals are all named', people(['Ali', 1, 1], ['Kim', 1, 1]), ['Ali', 'Kim'], []],
  ['nobody is best without a win', people(['Ali', 0, 1], ['Kim', 0, 3]), [], ['Kim']],
  ['nobody is both', people(['Ali', 1, 3]), ['Ali'], []],
  ['both ends', people(['Ali', 1, 2], ['Kim', 3, 3], ['Nour', 1, 4]), ['Kim'], ['Nour']],
])('partners: %s', (_, partners, best, worst) => {
  const found = notablePartners({ partners });
  const names = [found.best, found.worst].map((some) => some.map(({ name }) => name));
  expect(names).toEqual([best, worst]);
});
