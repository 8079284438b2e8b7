import { CANCELLED, FOUR_SEATS, TEN_SEATS } from './recap.fixture.ts';
import { recapSchema } from './recap.ts';

test('a recap survives being stored as JSON', () => {
  for (const recap of [FOUR_SEATS, TEN_SEATS, CANCELLED]) {
    expect(recapSchema.parse(JSON.parse(JSON.stringify(recap)))).toEqual(recap);
  }
});

test('another version is refused', () => {
  expect(recapSchema.safeParse({ ...FOUR_SEATS, version: 2 }).success).toBe(false);
});

test.each([
  [{ capo: 4 }, 'positions in seats'],
  [{ team: [0, 4] }, 'positions in seats'],
  [{ golade: [3] }, 'only members of the team'],
  [{ votes: ['ja'] }, 'one vote for each seat'],
])('a round with %j is refused', (change, remedy) => {
  const rounds = [{ ...FOUR_SEATS.rounds[0], ...change }];
  expect(() => recapSchema.parse({ ...FOUR_SEATS, rounds })).toThrow(remedy);
});
