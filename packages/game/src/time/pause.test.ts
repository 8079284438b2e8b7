import { START } from '../samples.ts';
import { given } from '../table.fixture.ts';
import { HOUR_MS, MINUTE_MS } from './game-clock.ts';

/** A time of day, such as 18:05, on the game's first day or a later one. */
function at(time, day = 1) {
  const [hours, minutes] = time.split(':').map(Number);
  return START + ((day - 1) * 24 + hours - 9) * HOUR_MS + minutes * MINUTE_MS;
}

function pause(table, from, to) {
  table.waitWhile(() => table.view.phase.deadline <= from).wakeAt(from);
  table.play({ type: 'pause', isAdmin: true });
  table.now = to;
  table.play({ type: 'resume', isAdmin: true });
  return table;
}

const onTheJob = () => given(6, { pace: 'klassisk' }).propose().vote('ja');

test.each([
  ['17:58', '18:03', '21:00'],
  ['18:00', '18:05', '21:00'],
  ['18:00', '20:30', '21:00'],
  ['20:58', '21:03', '21:05'],
])('after a pause from %s to %s the result comes at %s, and costs no day', (from, to, reveal) => {
  const table = pause(onTheJob(), at(from), at(to));
  expect(table.waitFor('interlude').now).toBe(at(reveal));
  expect(table.waitFor('nomination').now).toBe(at('09:00', 2));
  expect(table.view.phase.deadline).toBe(at('12:00', 2));
});

test('a short pause in the last attempt keeps the job and its result in the evening', () => {
  const table = given(6, { pace: 'klassisk' }).waitOutPhase().waitOutPhase();
  pause(table.propose().vote('ja', 0, 1), at('18:50'), at('18:55')).waitFor('actions');
  expect(table.view.phase.deadline).toBe(at('20:35'));
  pause(table, at('20:20'), at('20:50'));
  expect(table.view.phase.deadline).toBe(at('21:05'));
  expect(table.waitFor('interlude').now).toBe(at('21:20'));
});

test.each([
  ['23:00', 1, at('12:00', 2)],
  ['09:05', 2, at('12:05', 2)],
  ['11:30', 2, at('14:30', 2)],
  ['14:00', 2, at('12:00', 3)],
  ['20:00', 4, at('12:00', 5)],
])('a pause between rounds until %s on day %i leaves the Capo three hours', (to, day, due) => {
  const table = pause(onTheJob().waitFor('interlude'), at('21:30'), at(to, day));
  expect(table.waitFor('nomination').view.phase.deadline).toBe(due);
});

test('so does a pause that moved the round before into the next day', () => {
  const table = pause(onTheJob(), at('10:00'), at('15:00'));
  expect(table.waitFor('nomination').now).toBe(at('14:15', 2));
  expect(table.view.phase.deadline).toBe(at('12:00', 3));
});
