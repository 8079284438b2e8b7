import { NEWEST_RULES } from '../editions/rules-of.ts';
import { lobbyOf, personAt, START, startedGame, userAt } from '../samples.ts';
import { TestGame, typesOf } from '../table.fixture.ts';
import { HOUR_MS } from '../time/game-clock.ts';
import { openLobby } from './lobby.ts';

const host = { userId: userAt(0) };

describe('a lobby', () => {
  test('makes a host of the first person seated, not of whoever opened it', () => {
    const table = new TestGame(lobbyOf(0, { openedBy: 999 }));
    table.play({ type: 'join', ...personAt(3) });
    table.play({ type: 'join', ...personAt(0) });
    expect(table.view).toMatchObject({ host: 0, seats: [{ label: 'Nour' }, { label: 'Sara' }] });
    expect(table.refusal({ type: 'cancel', userId: 999 })).toBe('not_host');
  });

  test('can be cancelled by its opener while it is empty', () => {
    const table = new TestGame(lobbyOf(0, { openedBy: 999 }));
    table.play({ type: 'cancel', userId: 999 });
    expect(table.view.ending).toMatchObject({ reason: 'cancelled', roles: [] });
  });

  test.each([
    ['already_seated', 4, { type: 'join', ...personAt(1) }],
    ['is_bot', 4, { type: 'join', ...personAt(5), isBot: true }],
    ['cannot_dm', 4, { type: 'join', ...personAt(5), unreachable: true }],
    ['lobby_full', 10, { type: 'join', ...personAt(10) }],
    ['lobby_full', 10, { type: 'add_stand_in', ...host }],
    ['too_few_players', 3, { type: 'start', ...host }],
    ['not_host', 4, { type: 'start', userId: userAt(1) }],
    ['not_host', 4, { type: 'add_stand_in', userId: userAt(1) }],
    ['no_stand_in', 4, { type: 'remove_stand_in', ...host }],
    ['not_seated', 4, { type: 'leave', userId: 999 }],
    ['not_started', 4, { type: 'pause', ...host }],
    ['not_started', 4, { type: 'investigate', actor: host, target: 1 }],
  ])('refuses with %s at %i seats: %j', (code, seats, command) => {
    expect(new TestGame(lobbyOf(seats)).refusal(command)).toBe(code);
  });

  test('seats nobody once the game has started', () => {
    expect(new TestGame(startedGame(4)).refusal({ type: 'join', ...personAt(5) })).toBe(
      'already_started',
    );
  });

  test.each([
    { type: 'start', ...host },
    { type: 'add_stand_in', ...host },
    { type: 'join', ...personAt(1) },
  ])('offers no seat to a player whose tap comes after the start: %j', (command) => {
    expect(new TestGame(startedGame(4)).refusal(command)).toBe('lobby_closed');
  });

  test('lets one person start with three stand-ins, and removes the last one added first', () => {
    const table = new TestGame(lobbyOf(5, { standIns: 4 }));
    const last = table.view.seats[4].label;
    expect(table.play({ type: 'remove_stand_in', ...host })).toEqual([
      { type: 'stand_in_removed', label: last },
    ]);
    table.play({ type: 'start', ...host });
    expect(table.view.seats.map(({ standIn }) => standIn)).toEqual([false, true, true, true]);
    expect(table.view.status).toBe('running');
  });

  test('passes to the next person when its host leaves, and to a newcomer if none is left', () => {
    const table = new TestGame(lobbyOf(3, { standIns: 1 }));
    expect(typesOf(table.play({ type: 'leave', ...host }))).toEqual([
      'player_left',
      'host_changed',
    ]);
    expect(table.state.host).toBe(userAt(1));
    table.play({ type: 'leave', userId: userAt(1) });
    table.play({ type: 'join', ...personAt(7) });
    expect(table.state.host).toBe(userAt(7));
  });

  test('closes 24 hours after the last change', () => {
    const table = new TestGame(lobbyOf(2), START + 5 * HOUR_MS);
    table.play({ type: 'join', ...personAt(2) });
    table.waitFor('ended');
    expect(table.view.ending).toMatchObject({ reason: 'idle', at: START + 29 * HOUR_MS });
  });

  test.each([{ timeZone: 'Mars/Olympus' }, { quickRoundSeconds: 0 }])(
    'cannot open on %j',
    (bad) => {
      const setup = { ...lobbyOf(0, { pace: 'klassisk' }), ...bad };
      expect(openLobby(setup, { now: START, random: () => 0 })).toEqual({
        ok: false,
        refusal: { code: 'invalid_setup' },
      });
    },
  );
});

describe('the deal', () => {
  test('has as many Golare as the rules promise', () => {
    expect(NEWEST_RULES.tables.map(({ golare }) => golare)).toEqual([1, 2, 2, 2, 2, 3, 3]);
  });

  test.each(NEWEST_RULES.tables)('at $seats seats tells only the Golare of each other', (size) => {
    const table = new TestGame(lobbyOf(size.seats));
    table.play({ type: 'start', ...host });

    const dealt = table.eventsOf('role_dealt');
    const golare = dealt.filter(({ role }) => role === 'golare').map(({ seat }) => seat);
    expect(dealt.map(({ role }) => role)).toEqual(table.state.seats.map(({ role }) => role));
    expect(golare).toHaveLength(size.golare);
    expect(dealt.filter(({ role }) => role === 'hogra_hand')).toHaveLength(1);
    for (const { seat, fellowGolare, secret } of dealt) {
      expect(secret).toBe(true);
      expect(fellowGolare).toEqual(golare.includes(seat) ? golare.filter((s) => s !== seat) : []);
    }
  });

  test('favours no seat as Golare, Högra Hand or first Capo', () => {
    const games = Array.from({ length: 1000 }, (_, seed) => startedGame(5, { seed }));
    const share = (matches) => games.filter(matches).length / games.length;
    for (let seat = 0; seat < 5; seat++) {
      expect(share(({ seats }) => seats[seat].role === 'golare')).toBeCloseTo(0.4, 1);
      expect(share(({ seats }) => seats[seat].role === 'hogra_hand')).toBeCloseTo(0.2, 1);
      expect(share(({ capo }) => capo === seat)).toBeCloseTo(0.2, 1);
    }
  });
});
