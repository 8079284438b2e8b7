import fc from 'fast-check';
import { DateTime } from 'luxon';
import { isSecret } from '../model/events.ts';
import { chooseMove } from '../policy/careful.ts';
import { commandFor } from '../policy/move.ts';
import { personAt, seededRandom, startedGame, userAt } from '../samples.ts';
import { given, TestGame, typesOf } from '../table.fixture.ts';
import { gameHourOf, HOUR_MS, MINUTE_MS } from '../time/game-clock.ts';
import { seatView } from '../views/seat-view.ts';
import { anyTable, redealt } from '../views/secrets.fixture.ts';

const zone = 'Europe/Stockholm';
const local = (time) => DateTime.fromMillis(time, { zone }).toFormat('dd HH:mm');
const klassisk = (time = '09:00', options = {}) => {
  const now = DateTime.fromISO(`2027-01-11T${time}`, { zone }).toMillis();
  return given(6, { pace: 'klassisk', now, ...options });
};
const onJob = (table = klassisk()) => table.propose().vote('ja');
const atLastChance = (table = given()) => table.jobs('success', 'success', 'success');

describe('on a job', () => {
  test('the last Klar brings the clues, the whispers and the result within seconds', () => {
    const table = onJob();
    const tapped = table.now;
    table.play({ type: 'watch', ...table.by(5), target: 0 });
    table.ready(0, 1, 2, 3, 4);
    expect(table.view.readiness).toEqual({ wait: 'job', ready: [0, 1, 2, 3, 4] });
    table.events = [];
    table.ready(5).waitFor('interlude');

    const told = table.events.map(({ type, slot }) => slot ?? type);
    expect(told.filter((type) => type !== 'watch_noticed')).toEqual([
      ...['seat_ready', 'actions_closed', 'clue_found'],
      ...['whisper', 'remark', 'whisper', 'remark', 'round_revealed'],
    ]);
    expect(table.now - tapped).toBe(2000);
    expect(table.view.readiness).toEqual({ wait: 'interlude', ready: [] });
  });

  test('taps outlast the close of actions, and a slot that has passed is not repeated', () => {
    const table = onJob().ready(0, 1, 2, 3, 4).waitFor('reveal').ready(5).waitFor('interlude');
    expect(local(table.now)).toBe('11 18:00');
    expect(table.eventsOf('slot_reached')).toHaveLength(4);
  });

  test('a team member must choose first', () => {
    const table = onJob();
    expect(table.refusal(table.klar(0))).toBe('choose_first');
    expect(table.refusal(table.klar(5))).toBeNull();
    expect(table.act(0, 'gola').refusal(table.klar(0))).toBeNull();
  });
});

describe('between rounds', () => {
  test.each([
    ['daytime', '09:10', '11 12:00'],
    ['daytime', '11:30', '12 12:00'],
    ['daytime', '23:30', '12 12:00'],
    ['evening', '12:00', '11 18:30'],
    ['evening', '19:00', '12 18:30'],
    ['slow', '19:00', '12 22:00'],
  ])(
    'on the %s preset, Klar at %s opens a round whose team is due on %s',
    (dayPreset, time, due) => {
      const table = klassisk(time, { dayPreset });
      for (let round = 2; round <= 3; round++) {
        onJob(table).ready().waitFor('interlude').ready().waitFor('nomination');
        expect([table.view.round, local(table.now)]).toEqual([round, `11 ${time}`]);
        expect(local(table.view.phase.deadline)).toBe(due);
      }
    },
  );

  test.each(['2027-03-27', '2027-10-30'])('an early round keeps its times after %s', (date) => {
    const now = DateTime.fromISO(`${date}T19:00`, { zone }).toMillis();
    const table = klassisk('19:00', { dayPreset: 'evening', now });
    onJob(table).ready().waitFor('interlude').ready().waitFor('nomination');
    expect(local(table.view.phase.deadline)).toMatch(/^(28|31) 18:30$/);
    expect(local(onJob(table).waitFor('interlude').now)).toMatch(/^(28|31) 23:00$/);
  });

  test('a round that is over before its day leaves that day to the next', () => {
    const table = onJob(klassisk('19:00')).ready().waitFor('nomination');
    expect(local(table.now)).toBe('12 09:00');
  });

  test("an early round's chat is timed from when it opened, pauses aside", () => {
    const table = onJob(klassisk('11:00')).ready().waitFor('interlude').ready().waitOutPhase();
    table.play({ type: 'pause', isAdmin: true });
    table.now += 2 * HOUR_MS;
    table.play({ type: 'resume', isAdmin: true });
    expect(gameHourOf(table.state, 2, table.now + 3 * HOUR_MS)).toBe(3);
  });

  test('after kaos, the whispers come before the next round', () => {
    const table = klassisk();
    for (let attempt = 1; attempt <= 3; attempt++) table.propose().vote('nej');
    table.ready().waitFor('nomination');
    expect(local(table.now)).toBe('11 09:00');
    expect(table.eventsOf('slot_reached').map(({ round }) => round)).toEqual([1, 1, 1, 1]);
  });
});

describe('in Sista Chansen', () => {
  const answer = (table, seat) => {
    const view = seatView(table.state, seat);
    table.play(commandFor(chooseMove(view, table.random), { userId: userAt(seat) }, view));
  };

  test('it ends when every seat has answered or tapped, and a tap does not bar an answer', () => {
    const table = atLastChance().ready(0, 1, 2, 5);
    answer(table, 5);
    answer(table, 3);
    expect(table.view.readiness.ready).toEqual([0, 1, 2, 5]);
    answer(table, 4);
    expect(table.view.ending).toMatchObject({ reason: 'finished', at: table.now });
    expect(atLastChance().ready().view.ending.winner).toBe('ligan');
  });

  test('whoever has passed is not reminded', () => {
    const table = atLastChance().ready(0, 1, 2, 3);
    table.events = [];
    const reminded = table.waitOutPhase().eventsOf('seat_reminded');
    expect(reminded.map(({ seat }) => seat)).toEqual([4, 5]);
  });
});

test.each(['klassisk', 'snabb'])('in %s, one who never taps costs only the usual wait', (pace) => {
  const [usual, held] = [[], [0, 1, 2, 3, 4]].map((tappers) => {
    const table = given(6, { pace });
    const tap = () => (tappers.length > 0 ? table.ready(...tappers) : table);
    while (table.view.status === 'running') {
      if (table.state.phase.step === 'nomination') onJob(table);
      const { wait } = table.view.readiness;
      tap().waitWhile(() => table.view.readiness?.wait === wait);
    }
    return table.events.filter((event) => !isSecret(event) && event.type !== 'seat_ready');
  });
  expect(held).toEqual(usual);
});

test('Klar is refused from an outsider, twice, out of its wait and in a pause', () => {
  const table = klassisk();
  expect(table.refusal(table.klar(5))).toBe('stale');
  const klar = onJob(table).klar(5);
  expect(table.refusal({ ...klar, actor: { userId: 7 } })).toBe('not_seated');
  expect(table.ready(5).refusal(klar)).toBe('already_done');
  expect(table.waitFor('interlude').refusal(klar)).toBe('stale');
  expect(onJob(table.waitFor('nomination')).refusal(klar)).toBe('stale');
  table.play({ type: 'pause', isAdmin: true });
  expect(table.refusal(table.klar(5))).toBe('paused');
});

describe('stand-ins', () => {
  test('tap within minutes, after their own moves, in every wait', () => {
    const table = klassisk('09:00', { standIns: 5 }).propose().vote('ja').waitFor('actions');
    const approved = table.now;
    table.ready().waitFor('interlude').ready().waitFor('nomination');
    expect(table.now - approved).toBeLessThan(15 * MINUTE_MS);
    expect(table.state.rounds[0].actions).toHaveLength(table.state.rounds[0].team.length);
    expect(table.eventsOf('seat_ready')).toHaveLength(12);
  });

  test('tap for someone who has left, but not for whoever sits down after them', () => {
    const table = onJob().waitFor('interlude');
    for (const seat of [4, 5]) table.play({ type: 'leave', userId: userAt(seat) });
    table.wakeAt(table.now + HOUR_MS);
    expect(table.view.readiness.ready).toEqual([4, 5]);
    table.play({ type: 'take_seat_back', userId: userAt(4) });
    table.play({ type: 'offer_seat', seat: 5, isAdmin: true });
    table.play({ type: 'take_offered_seat', seat: 5, ...personAt(9) });
    expect(table.view.readiness.ready).toEqual([]);
  });
});

test('with the roles swapped, every Klar gets the same reply at the same time', () => {
  const seen = new Set();
  const property = fc.property(anyTable, ({ seats, seed, optionalRoles }) => {
    const state = startedGame(seats, { seed, optionalRoles });
    for (const role of optionalRoles) seen.add(role);
    const swap = redealt(state, { fixed: [], golare: [] }, seededRandom(seed));
    const [first, second] = [state, swap].map((start) => {
      const table = new TestGame(start);
      const random = seededRandom(seed);
      const replies = [];
      while (table.view.status === 'running') {
        const seat = Math.floor(random() * seats);
        if (table.state.phase.step === 'nomination') onJob(table);
        const refusal = table.refusal(table.klar(seat));
        const events = refusal ? [] : table.play(table.klar(seat));
        if (refusal === 'choose_first') table.act(seat, 'sakra');
        replies.push([refusal, typesOf(events), table.now, table.view.readiness]);
        seen.add(refusal ?? events[0].wait);
        table.wakeAt(table.now + 1000);
      }
      return replies;
    });
    expect(second).toEqual(first);
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
  expect([...seen].sort()).toEqual([
    'already_done',
    'choose_first',
    'interlude',
    'job',
    'kameleont',
    'last_chance',
    'livvakt',
    'mullvad',
  ]);
});
