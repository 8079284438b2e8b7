import { OPTIONAL_ROLES } from '../model/role-names.ts';
import { lobbyOf, startedGame, userAt } from '../samples.ts';
import { given, TestGame } from '../table.fixture.ts';
import { seatView } from '../views/seat-view.ts';

const switched = (role, on = true, seat = 0) => ({
  type: 'switch_role',
  userId: userAt(seat),
  role,
  on,
});
const told = ({ state }, seat) => {
  const { fellowGolare, tipOff, hograHand } = seatView(state, seat);
  return { fellowGolare, tipOff, hograHand };
};
const NOTHING = { fellowGolare: [], tipOff: null, hograHand: null };

describe('the tip-off', () => {
  test('is any Golare but a Kameleont', () => {
    const roles = Array.from({ length: 30 }, (_, seed) => {
      const { seats, tipOff } = startedGame(10, { seed, optionalRoles: OPTIONAL_ROLES });
      return seats[tipOff].role;
    });
    expect(new Set(roles)).toEqual(new Set(['golare', 'mullvad']));
  });

  test('is given neither about a lone Golare nor in the first edition', () => {
    expect([startedGame(4).tipOff, startedGame(6, { edition: 1 }).tipOff]).toEqual([null, null]);
  });
});

describe('optional roles', () => {
  test('are off until the host switches them on', () => {
    const table = new TestGame(lobbyOf(9));
    expect(table.view.optionalRoles).toEqual([]);
    expect(table.refusal(switched('livvakt', true, 1))).toBe('not_host');
    for (const role of ['livvakt', 'mullvad', 'kameleont']) table.play(switched(role));
    expect(table.refusal(switched('livvakt'))).toBe('already_done');
    table.play(switched('mullvad', false));
    table.play({ type: 'start', userId: userAt(0) });

    expect(table.view.optionalRoles).toEqual(['kameleont', 'livvakt']);
    expect(table.state.seats.map(({ role }) => role).sort()).toEqual([
      ...['akta', 'akta', 'akta', 'akta', 'golare', 'golare'],
      ...['hogra_hand', 'kameleont', 'livvakt'],
    ]);
    expect(table.refusal(switched('mullvad'))).toBe('lobby_closed');
  });

  test('are refused at a table that is too small, with the size that they take', () => {
    expect(new TestGame(lobbyOf(4)).ask(switched('livvakt')).refusal).toEqual({
      code: 'too_few_for_roles',
      limit: 5,
    });
    const table = new TestGame(lobbyOf(8, { optionalRoles: ['kameleont'] }));
    expect(table.ask(switched('mullvad')).refusal).toEqual({ code: 'too_few_for_roles', limit: 9 });
  });

  test('stop the start if people have left since, until they are switched off', () => {
    const table = new TestGame(lobbyOf(5, { optionalRoles: ['livvakt'] }));
    const start = { type: 'start', userId: userAt(0) };
    table.play({ type: 'leave', userId: userAt(4) });
    expect(table.refusal(start)).toBe('too_few_for_roles');
    table.play(switched('livvakt', false));
    expect(table.refusal(start)).toBeNull();
  });

  describe('at a table with all of them', () => {
    const table = () => given(9, { optionalRoles: OPTIONAL_ROLES });
    const [livvakt, hograHand, akta, kameleont, mullvad, golare] = [0, 1, 2, 6, 7, 8];

    test('each seat is told what its role knows, and no more', () => {
      expect(
        [livvakt, hograHand, akta, kameleont, mullvad, golare].map((seat) => told(table(), seat)),
      ).toEqual([
        { ...NOTHING, hograHand },
        { ...NOTHING, tipOff: mullvad },
        NOTHING,
        { ...NOTHING, fellowGolare: [golare] },
        NOTHING,
        { ...NOTHING, fellowGolare: [kameleont] },
      ]);
    });

    test('a true Spaning finds the Mullvad, but not the Kameleont', () => {
      const answer = (target) =>
        table().play({ type: 'investigate', ...table().by(hograHand), target })[0].saysGolare;
      expect([mullvad, kameleont, livvakt].map(answer)).toEqual([true, false, false]);
    });

    test("a Gola counts by the role's side", () => {
      const job = table().propose(livvakt, kameleont, mullvad).vote('ja');
      for (const seat of [livvakt, kameleont, mullvad]) job.act(seat, 'gola');
      expect(job.waitFor('interlude').view.rounds[0].golaCount).toBe(2);
    });

    test('the loyal must name both of them in Sista Chansen', () => {
      const game = table().jobs('fail', 'fail', 'fail');
      game.play({ type: 'guess', ...game.by(livvakt), picks: [kameleont, mullvad, golare] });
      expect(game.waitFor('ended').view.ending.winner).toBe('ligan');
    });
  });
});
