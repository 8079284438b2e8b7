import { seededRandom } from '../random.ts';
import { given, TestGame } from '../table.fixture.ts';
import { seatView } from '../views/seat-view.ts';

const watch = (table, target) => ({ type: 'watch', ...table.by(2), target });

test('needs an open job and another member of its team, and a refusal is not spent', () => {
  const table = given();
  expect(table.refusal(watch(table, 5))).toBe('no_job_to_watch');
  table.propose(2, 5).vote('ja');
  expect(table.refusal(watch(table, 2))).toBe('invalid_target');
  expect(table.refusal(watch(table, 3))).toBe('invalid_target');
  expect(table.refusal({ ...watch(table, 5), round: 2 })).toBe('stale');
  table.play(watch(table, 5));
  expect(table.refusal(watch(table, 5))).toBe('watch_spent');

  table.waitFor('nomination').propose(5).vote('ja');
  expect(table.refusal(watch(table, 5))).toBeNull();
});

test('gives its clue only when actions close', () => {
  const table = given().propose(5).vote('ja').act(5, 'gola');
  table.random = () => 0;
  table.play(watch(table, 5));
  expect(seatView(table.state, 2).watches).toEqual([{ round: 1, target: 5, clue: null }]);
  table.waitOutPhase();
  expect(seatView(table.state, 2).watches).toEqual([{ round: 1, target: 5, clue: 'gola' }]);
});

test.each([
  ["a Golare's Gola", 5, 'gola', 'gola'],
  ["a Golare's Säkra", 5, 'sakra', 'sakra'],
  ["a loyal player's Gola", 0, 'gola', 'sakra'],
])('on %s is right 60%% of the time, and noticed 40%%', (_, target, pressed, truth) => {
  const job = given().propose(0, 5).vote('ja').act(target, pressed);
  job.play(watch(job, target));
  const table = new TestGame(job.state);
  table.random = seededRandom(`${target} ${pressed}`);
  const draws = 8000;
  for (let draw = 0; draw < draws; draw++) {
    table.state = job.state;
    table.wakeAt(job.view.phase.deadline);
  }

  const right = table
    .eventsOf('clue_found')
    .filter(({ seat, clue }) => seat === 2 && clue === truth);
  const noticed = table.eventsOf('watch_noticed').filter(({ seat }) => seat === target);
  expect(Math.abs(right.length / draws - 0.6)).toBeLessThan(0.025);
  expect(Math.abs(noticed.length / draws - 0.4)).toBeLessThan(0.025);
});
