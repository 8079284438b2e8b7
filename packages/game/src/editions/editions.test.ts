import { describe, expect, jest, test } from '@jest/globals';
import { FIRST_EDITION } from './first.ts';

const SECOND_EDITION = {
  ...FIRST_EDITION,
  maxSeats: 6,
  pointsToWin: 2,
  relaysPerRound: 1,
  day: { ...FIRST_EDITION.day, teamDue: [2, 7, 9] },
  tables: [{ ...FIRST_EDITION.tables[0], seats: 6, golare: 1, teamSizes: [4, 4, 4, 4, 4] }],
};

async function gameWith(editions) {
  jest.resetModules();
  jest.unstable_mockModule('./list.ts', () => ({ EDITIONS: editions }));
  return { ...(await import('../index.ts')), ...(await import('../samples.ts')) };
}

const today = await gameWith([FIRST_EDITION]);
const later = await gameWith([FIRST_EDITION, SECOND_EDITION]);

function start(game, lobby) {
  const context = { now: game.START, random: game.seededRandom(1) };
  return game.decide(lobby, { type: 'start', userId: game.userAt(0) }, context);
}

function stepsFrom(game, state) {
  const policies = { ligan: game.POLICIES.careful, aina: game.POLICIES.careful };
  return [...game.playOut(state, { now: game.START, random: game.seededRandom(1), policies })];
}

describe('once there is a second edition', () => {
  test.each(['snabb', 'klassisk'])('a running %s game goes on as it would have', (pace) => {
    const running = today.startedGame(6, { pace });
    expect(stepsFrom(later, running)).toEqual(stepsFrom(today, running));
    expect(later.seatView(running, 0)).toEqual(today.seatView(running, 0));
  });

  test('a lobby that was already open is dealt and played under it', () => {
    const { state } = start(later, today.lobbyOf(6));
    expect(state.edition).toBe(2);
    expect(later.seatView(state, 0)).toMatchObject({
      golareCount: 1,
      rounds: [{ teamSize: 4 }],
      phase: { deadline: later.START + 2 * later.gameHourMs(state) },
      sideActions: { relay: { left: 1 } },
    });
    const { score } = later.publicView(stepsFrom(later, state).at(-1).after);
    expect(Math.max(score.ligan, score.aina)).toBe(2);
  });

  test('a lobby that is too large for it is not dealt', () => {
    expect(start(later, today.lobbyOf(7)).refusal).toEqual({ code: 'lobby_full', limit: 6 });
  });

  test('a release that lacks it cannot read its games', () => {
    const state = later.startedGame(6);
    expect(later.gameStateSchema.safeParse(state).success).toBe(true);
    expect(today.gameStateSchema.safeParse(state).success).toBe(false);
  });
});
