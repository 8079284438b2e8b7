import fc from 'fast-check';
import { CANCELLED, FOUR_SEATS, seat, TEN_SEATS } from '../facts/recap.fixture.ts';
import { misplaced, readBox } from './read-drawing.fixture.ts';
import { layOutRecap, planRecapGrid } from './recap.ts';
import { MONOSPACE } from './typesetter.fixture.ts';

const read = (recap, pick) => readBox(layOutRecap(recap, MONOSPACE), pick(planRecapGrid(recap)));

test('each cell shows the Capo, the part in the job and the vote', () => {
  const cells = FOUR_SEATS.seats.map((_, row) =>
    FOUR_SEATS.rounds.map((_, round) =>
      read(FOUR_SEATS, (grid) => grid.cell(row, round)).join(' '),
    ),
  );
  expect(cells).toEqual([
    ['crown gangster tick', 'dot cross', 'gangster tick', 'crown gangster tick'],
    ['gangster tick', 'crown gangster tick', 'gangster tick', 'gangster dash'],
    ['gangster tick', 'rat tick', 'dot cross', 'dot cross'],
    ['dot tick', 'gangster tick', 'crown gangster tick', 'gangster tick'],
  ]);
});

test('a round without a ballot shows no votes', () => {
  expect(read(CANCELLED, (grid) => grid.column(1))).toEqual([
    'dot',
    'dot',
    'dot',
    'dot',
    'crown',
    'dot',
  ]);
});

test('a seat shows its number, name and role, and says when a stand-in played it', () => {
  expect(FOUR_SEATS.seats.map((_, row) => read(FOUR_SEATS, (grid) => grid.name(row)))).toEqual([
    ['1', 'Lisa <3', 'star', 'HÖGRA HAND'],
    ['2', 'Ali', 'ÄKTA'],
    ['3', 'Åsa 🔥', 'rat', 'GOLARE'],
    ['4', 'A&B', 'ÄKTA · inhoppare'],
  ]);
});

test('a seat with nothing to draw goes by its number', () => {
  const recap = { ...FOUR_SEATS, seats: FOUR_SEATS.seats.with(1, seat(' \u200d')) };
  expect(read(recap, (grid) => grid.name(1))).toEqual(['2', '#2', 'ÄKTA']);
});

test('a heading shows the outcome and a mark for each failed attempt', () => {
  expect(read(TEN_SEATS, (grid) => grid.heading(0))).toEqual(['Stöt 1', 'LYCKAD']);
  expect(read(TEN_SEATS, (grid) => grid.heading(2))).toEqual([
    'Stöt 3',
    'KAOS',
    'barred',
    'barred',
    'barred',
  ]);
});

test('the header gives the winner, the score and how it ended', () => {
  expect(read(FOUR_SEATS, (grid) => grid.header)).toEqual([
    'LIGAN VINNER',
    '3',
    'LIGAN',
    '1',
    'AINA',
    FOUR_SEATS.words.subtitle,
  ]);
});

test('the legend pairs each mark with its word, and is left out when no round began', () => {
  expect(read(CANCELLED, (grid) => grid.legend).join(' ')).toBe(
    'crown Capo gangster On the team rat Snitched tick Yes cross No barred Failed attempt',
  );
  expect(read({ ...CANCELLED, rounds: [] }, (grid) => grid.legend)).toEqual([]);
});

test('at any size of game and with any words, nothing overlaps or leaves the picture', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 70, size: 'max' });
  const names = fc.array(text, { minLength: 4, maxLength: 10 });
  const property = fc.property(names, fc.nat(5), text, (names, roundCount, word) => {
    const legend = { ...TEN_SEATS.words.legend, team: word, standIn: word };
    const recap = {
      ...TEN_SEATS,
      words: { ...TEN_SEATS.words, title: word, winner: word, subtitle: word.repeat(3), legend },
      seats: names.map((name) => seat(name, 'hogra_hand', true)),
      rounds: TEN_SEATS.rounds.slice(0, roundCount).map((round) => ({ ...round, heading: word })),
    };
    const drawing = layOutRecap(recap, MONOSPACE);
    expect(Math.max(drawing.width, drawing.height)).toBeLessThanOrEqual(1280);
    expect(misplaced(drawing)).toEqual([]);
  });
  fc.assert(property, { seed: 7, numRuns: 25 });
});
