import { recordGame, rehearse } from '@golare/simulation/rehearsal';
import { describe, expect, test } from '@jest/globals';
import { only, shareOf } from '../guzman.fixture.ts';
import { profileAt } from '../scene.ts';
import { isSameNews, traitsOf } from './observation.ts';
import { heroOf } from './role-leanings.ts';

// Forty recorded tables, each planned fifty times with its own seed and the roles moved along.
const tables = Array.from({ length: 40 }, (_, seed) =>
  recordGame({
    seed,
    seats: 4 + (seed % 7),
    // A released edition never changes, so a change of rules leaves these tables as they are.
    edition: 1,
    standIns: Number(seed % 5 === 0),
    decliners: seed % 3 ? [] : [1],
  }),
);
const games = tables.flatMap((table) =>
  Array.from({ length: 50 }, (_, deal) => {
    const roles = table.roles.map((_role, seat, all) => all[(seat + deal) % all.length] ?? 'akta');
    const cues = [...rehearse({ ...table, roles, seed: `${table.seed} ${deal}` })];
    const whispers = only('whisper', cues).map((cue) => ({ ...cue, roles }));
    return {
      roles,
      whispers,
      remarks: only('remark', cues),
      seats: cues[0]?.scene.view.seats ?? [],
    };
  }),
);
const whispers = games.flatMap((game) => game.whispers);
const plans = whispers.map(({ plan }) => plan);

function expectNear(value: number, wanted: number, margin: number) {
  expect(value).toBeGreaterThan(wanted - margin);
  expect(value).toBeLessThan(wanted + margin);
}

describe('over 2,000 games of planning', () => {
  test.each(['akta', 'golare', 'hogra_hand'])('%s gets an even share of whispers', (role) => {
    const shares = games.flatMap((game) => {
      const people = game.seats.filter(({ standIn }) => !standIn);
      return people
        .filter(({ seat }) => game.roles[seat] === role)
        .map(
          ({ seat }) => shareOf(game.whispers, ({ plan }) => plan.seat === seat) * people.length,
        );
    });
    expectNear(shares.reduce((sum, share) => sum + share) / shares.length, 1, 0.02);
  });

  test.each([
    ['golare', 'confronting'],
    ['akta', 'conspiring'],
    ['hogra_hand', 'confiding'],
  ])('%s gets the %s stance half the time, and each other a quarter', (role, own) => {
    const firsts = whispers.filter(
      ({ plan, roles }) => plan.serial === 0 && roles[plan.seat] === role,
    );
    for (const stance of ['confronting', 'conspiring', 'confiding']) {
      const share = shareOf(firsts, ({ plan }) => plan.stance === stance);
      expectNear(share, stance === own ? 0.5 : 0.25, 0.03);
    }
  });

  test('a player keeps one stance all game', () => {
    const changes = whispers.filter(({ plan, scene }) =>
      scene.whispers.some(
        (past) => past.plan.seat === plan.seat && past.plan.stance !== plan.stance,
      ),
    );
    expect(changes.length).toBe(0);
  });

  test('most whispers are true and about one in ten is a lie', () => {
    expectNear(
      shareOf(plans, ({ truth }) => truth === 'lie'),
      0.1,
      0.01,
    );
    expectNear(
      shareOf(plans, ({ truth }) => truth === 'truth'),
      0.6,
      0.05,
    );
  });

  test('most whispers gossip about something that was said', () => {
    expect(shareOf(plans, ({ gossip }) => gossip?.lineIds !== undefined)).toBeGreaterThan(0.6);
  });

  test('innocent things are twisted more than suspicious ones', () => {
    const twisted = (innocent: boolean) =>
      shareOf(
        plans.filter(({ gossip }) => gossip && Boolean(traitsOf(gossip).innocent) === innocent),
        ({ truth }) => truth === 'half_truth',
      );
    expect(twisted(true)).toBeGreaterThan(1.5 * twisted(false));
  });

  test('the hero hint is at most twice as likely when the hero is a Golare', () => {
    const rate = (golare: boolean) =>
      shareOf(
        whispers.filter(({ plan, scene, roles }) => {
          const hero = heroOf(scene);
          return hero !== undefined && hero !== plan.seat && (roles[hero] === 'golare') === golare;
        }),
        ({ plan }) => plan.heroHint,
      );
    expectNear(rate(true) / rate(false), 1.5, 0.3);
    expect(whispers.some(({ plan, scene }) => plan.heroHint && heroOf(scene) === undefined)).toBe(
      false,
    );
  });

  test('nobody gets two in a round, stand-ins get none, and a draw has its size', () => {
    const broken = games.filter((game) =>
      game.whispers.some(({ plan, scene }) => {
        const today = game.whispers.filter((other) => other.plan.round === plan.round);
        const drawn = today.filter((other) => other.scene === scene).length;
        return (
          today.filter((other) => other.plan.userId === plan.userId).length > 1 ||
          game.seats[plan.seat]?.standIn ||
          drawn > (plan.trigger === 'slot' ? 2 : 1)
        );
      }),
    );
    expect(broken.length).toBe(0);
  });

  test('the least whispered go first', () => {
    const firstOfDraw = whispers.filter(({ scene }, at) => whispers[at - 1]?.scene !== scene);
    const unfair = firstOfDraw.filter(({ plan, scene }) =>
      scene.view.seats.some(({ userId, standIn }) => {
        const had = scene.whispers.filter((past) => past.plan.userId === userId);
        const eligible = !standIn && had.every((past) => past.plan.round !== plan.round);
        return eligible && had.length < plan.serial;
      }),
    );
    expect(unfair.length).toBe(0);
  });

  test('shared gossip has the opposite spin of its first telling', () => {
    const pairs = games.flatMap((game) =>
      game.whispers.flatMap(({ plan: { shared, gossip, spin, round } }) => {
        if (!shared || !gossip) return [];
        const first = game.whispers.find(
          ({ plan }) => plan.round === round && isSameNews(gossip, plan.gossip),
        );
        return [spin !== first?.plan.spin];
      }),
    );
    expect(pairs.length).toBeGreaterThan(plans.length / 10);
    expect(pairs).not.toContain(false);
  });

  test('call-outs are four game hours apart and never hit one player twice running', () => {
    const pairs = games.flatMap(({ remarks }) => {
      const callOuts = remarks.filter(({ plan }) => plan.occasion === 'call_out');
      return callOuts.slice(1).map(({ plan, scene }, at) => ({
        hours: scene.hoursBetween(callOuts[at]?.scene.now ?? 0, scene.now),
        sameSeat: plan.observation?.seat === callOuts[at]?.plan.observation?.seat,
      }));
    });
    expect(pairs.length).toBeGreaterThan(300);
    expect(pairs.filter(({ hours, sameSeat }) => hours < 4 || sameSeat)).toEqual([]);
  });

  test("nothing is planned from a decliner's chat or silence", () => {
    const aboutUnheard = whispers.flatMap(({ plan, scene }) =>
      [plan.mirror, plan.gossip, ...plan.overview].flatMap((seen) =>
        seen && !profileAt(scene, seen.seat) ? traitsOf(seen).source : [],
      ),
    );
    expect(new Set(aboutUnheard)).toEqual(new Set(['table']));
  });
});
