import { lobbyOf } from '../samples.ts';
import { given, TestGame } from '../table.fixture.ts';
import { fullReveal } from './full-reveal.ts';

const TRUTHFUL = () => 0;
const LYING = () => 0.99;

function cancelled(table) {
  table.play({ type: 'cancel', isAdmin: true });
  return table.waitFor('ended').state;
}

function ask(table, seat, target, random) {
  table.random = random;
  table.play({ type: 'investigate', ...table.by(seat), target });
}

test('it tells who checked and watched whom, what they were told, and whether that was right', () => {
  const table = given();
  ask(table, 0, 2, LYING);
  table.propose(5, 2).vote('ja').act(5, 'gola').act(2, 'gola');
  table.play({ type: 'watch', ...table.by(0), target: 5 });
  table.play({ type: 'watch', ...table.by(3), target: 2 });
  table.random = TRUTHFUL;
  table.waitFor('reveal').waitFor('nomination');
  ask(table, 1, 4, LYING);
  table.propose(5).vote('ja');
  table.play({ type: 'watch', ...table.by(0), target: 5 });

  expect(fullReveal(cancelled(table))).toEqual({
    tipOff: { seat: 1, target: table.state.tipOff },
    rounds: [
      {
        number: 1,
        investigations: [{ seat: 0, target: 2, saysGolare: true, wasRight: false }],
        watches: [
          { seat: 0, target: 5, clue: { choice: 'gola', wasRight: true } },
          { seat: 3, target: 2, clue: { choice: 'sakra', wasRight: true } },
        ],
      },
      {
        number: 2,
        investigations: [{ seat: 1, target: 4, saysGolare: true, wasRight: true }],
        watches: [{ seat: 0, target: 5, clue: null }],
      },
    ],
  });
});

test('an answer that cleared a Kameleont was wrong, even for Högra Hand', () => {
  const table = given(6, { optionalRoles: ['kameleont'] });
  ask(table, 1, 4, TRUTHFUL);
  expect(fullReveal(cancelled(table)).rounds[0].investigations).toEqual([
    { seat: 1, target: 4, saysGolare: false, wasRight: false },
  ]);
});

test('it is the same whatever notes were sent', () => {
  const [quiet, chatty] = [given(), given()];
  for (const to of [null, 0, 'partners']) {
    chatty.play({ type: 'relay', ...chatty.by(5), to, text: 'psst' });
  }
  expect(fullReveal(cancelled(chatty))).toEqual(fullReveal(cancelled(quiet)));
});

test('there is none in play, while an end can be undone, of a lobby, or in the first edition', () => {
  const table = given().jobs('success', 'success', 'success').waitFor('last_chance');
  expect(fullReveal(table.state)).toBeNull();
  table.play({ type: 'cancel', isAdmin: true });
  expect(fullReveal(table.state)).toBeNull();

  const ended = table.waitFor('ended').state;
  expect(fullReveal(ended)).not.toBeNull();
  expect(fullReveal({ ...ended, edition: 1 })).toBeNull();
  expect(fullReveal(cancelled(new TestGame(lobbyOf(6))))).toBeNull();
});
