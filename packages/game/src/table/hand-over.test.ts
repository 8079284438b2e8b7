import { personAt, userAt } from '../samples.ts';
import { given } from '../table.fixture.ts';
import { summarize } from '../views/public-view.ts';
import { seatView } from '../views/seat-view.ts';
import { recipientOf } from './seats.ts';

const offer = { type: 'offer_seat', seat: 5, userId: userAt(0) };
const take = (person) => ({ type: 'take_offered_seat', seat: 5, ...person });
const newcomer = personAt(8);

function givenOffer(table = given()) {
  table.play({ type: 'leave', userId: userAt(5) });
  table.play(offer);
  return table;
}

test('only the host offers a seat, only one that a stand-in plays, and only once', () => {
  const table = given();
  expect(table.refusal(offer)).toBe('not_stand_in');
  expect(table.refusal({ ...offer, seat: 42 })).toBe('not_stand_in');
  expect(table.refusal(take(newcomer))).toBe('seat_not_offered');
  givenOffer(table);
  expect(table.refusal({ ...offer, userId: userAt(1) })).toBe('not_host');
  expect(table.refusal(offer)).toBe('already_done');
});

test.each([
  ['is_bot', { ...newcomer, isBot: true }],
  ['cannot_dm', { ...newcomer, unreachable: true }],
  ['already_seated', personAt(2)],
  ['seat_covered', personAt(3)],
])('a hand-over is refused with %s', (code, person) => {
  const table = givenOffer();
  table.play({ type: 'leave', userId: userAt(3) });
  expect(table.refusal(take(person))).toBe(code);
});

test("the newcomer gets the seat's role and clues, under a label of their own", () => {
  const table = given();
  table.play({ type: 'investigate', ...table.by(5), target: 2 });
  expect(givenOffer(table).play(take(personAt(8, 'Leyla')))).toMatchObject([
    { type: 'seat_handed_over', label: 'Leyla 2', formerLabel: 'Leyla' },
    { type: 'role_dealt', seat: 5, role: 'golare', fellowGolare: [4] },
  ]);
  expect(recipientOf(table.state, 5)).toBe(newcomer.userId);
  expect(seatView(table.state, 5).investigation).toMatchObject({ target: 2 });
  expect(table.refusal(take(personAt(9)))).toBe('seat_not_offered');
});

test('the earlier player is out for good', () => {
  const table = givenOffer(given().propose());
  table.play(take(newcomer));
  expect(table.refusal({ type: 'vote', ...table.by(5), vote: 'ja' })).toBe('not_seated');
  expect(table.refusal({ type: 'take_seat_back', userId: userAt(5) })).toBe('former_player');
  expect(summarize(table.state).players).not.toContain(userAt(5));

  table.play({ type: 'leave', userId: newcomer.userId });
  table.play(offer);
  expect(table.refusal(take(personAt(5)))).toBe('former_player');
});

test('taking a seat back withdraws the offer', () => {
  const table = givenOffer();
  table.play({ type: 'take_seat_back', userId: userAt(5) });
  expect(table.refusal(take(newcomer))).toBe('seat_not_offered');
});
