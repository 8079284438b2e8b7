import { userAt } from '../samples.ts';
import { given } from '../table.fixture.ts';
import { seatView } from '../views/seat-view.ts';

/** A table at Sista Chansen, with this score. Seat 1 is Högra Hand, and the last seats are Golare. */
function at(seats, [ligan, aina], options) {
  const [failed, done] = [Array(aina).fill('fail'), Array(ligan).fill('success')];
  return given(seats, options).jobs(
    ...(aina > ligan ? [...done, ...failed] : [...failed, ...done]),
  );
}

/** Each answer is a seat followed by its picks. */
function endingAfter(table, answers) {
  for (const [seat, ...picks] of answers) table.play({ type: 'guess', ...table.by(seat), picks });
  return table.waitFor('ended').view.ending;
}

describe.each([
  { seats: 6, golare: [4, 5], ainaNeeds: 1 },
  { seats: 9, golare: [6, 7, 8], ainaNeeds: 2 },
])('when both sides guess at $seats seats', ({ seats, golare, ainaNeeds }) => {
  const loyal = (isRight) => [0, isRight ? golare[0] : 2, ...golare.slice(1)];
  const hunter = (isRight) => [seats - 1, isRight ? 1 : 0, ...[2, 3].slice(0, golare.length - 1)];

  // biome-ignore format: one row
  test.each([[3, 0], [3, 1], [3, 2], [2, 3], [0, 3]])('the four outcomes at %i–%i', (ligan, aina) => {
    const onPoints = ligan > aina ? 'ligan' : 'aina';
    const bothRight = aina >= ainaNeeds ? 'aina' : 'ligan';
    expect(at(seats, [ligan, aina]).view.phase.showdown.ifBothRight).toBe(bothRight);
    for (const [loyalRight, hunterRight, winner] of [
      [false, false, onPoints],
      [true, false, 'ligan'],
      [false, true, 'aina'],
      [true, true, bothRight],
    ]) {
      const answers = [loyal(loyalRight), hunter(hunterRight)];
      const blocked = loyalRight && hunterRight && winner === onPoints;
      expect(endingAfter(at(seats, [ligan, aina]), answers)).toMatchObject({
        winner,
        lastChance: { hit: winner !== onPoints, counter: { blocked } },
      });
    }
  });
});

describe("each side's answer at six seats, where 4 and 5 are Golare", () => {
  // biome-ignore format: one case a line
  test.each([
    ['Golare who are behind get their first mark only', [3, 1], [[4, 2, 1]], [2], 'ligan'],
    ['the earliest answer breaks a tie', [3, 1], [[5, 1, 2], [4, 2, 1]], [1], 'aina'],
    ['the loyal are outvoted, not spoilt, by one who differs', [1, 3], [[3, 2, 5], [0, 4, 5], [2, 4, 5]], [5, 4], 'ligan'],
    ['Golare who lead may have Högra Hand second', [1, 3], [[0, 4, 5], [4, 2, 1]], [4, 5], 'aina'],
    ["Högra Hand's answer does not count", [1, 3], [[1, 4, 5]], [], 'aina'],
  ])('%s', (_, score, answers, named, winner) => {
    expect(endingAfter(at(6, score), answers)).toMatchObject({ winner, lastChance: { named } });
  });

  test('marks keep the order in which they were made', () => {
    const table = at(6, [3, 1]);
    for (const seat of [3, 2, 3, 1]) table.play({ type: 'toggle_guess', ...table.by(4), seat });
    expect(seatView(table.state, 4).guess.picks).toEqual([2, 1]);
  });

  test('a stand-in who answers first does not overrule a person, but counts alone', () => {
    const afterStandIn = () => {
      const table = at(6, [3, 1]);
      table.play({ type: 'leave', userId: userAt(5) });
      table.play({ type: 'guess', actor: { standIn: 5 }, picks: [2, 3] });
      return table;
    };
    expect(endingAfter(afterStandIn(), [[4, 1, 2]]).lastChance.named).toEqual([1]);
    expect(endingAfter(afterStandIn(), []).lastChance.named).toEqual([2]);
  });

  test('an answer stays that of whoever gave it, when the seat changes hands', () => {
    const [returned, left] = [at(6, [3, 1]), at(6, [3, 1])];
    for (const table of [returned, left]) {
      table.play({ type: 'leave', userId: userAt(5) });
      table.play({ type: 'guess', actor: { standIn: 5 }, picks: [2, 3] });
      table.play({ type: 'guess', ...table.by(4), picks: [1, 2] });
    }
    returned.play({ type: 'take_seat_back', userId: userAt(5) });
    left.play({ type: 'leave', userId: userAt(4) });
    const named = [returned, left].map((table) => endingAfter(table, []).lastChance.named);
    expect(named).toEqual([[1], [1]]);
  });
});
