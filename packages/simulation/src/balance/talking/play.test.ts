import { NEWEST_RULES, seededRandom, simulatedDealer, tableSize } from '@golare/game';
import { ratesOf } from '../rates.ts';
import { bestTactics } from './best-tactics.ts';
import { changed, TABLE_STRATEGIES } from './changes.ts';
import { CommonBeliefs } from './common-beliefs.ts';
import { playTalkingGame, talkingGames } from './play.ts';
import { TalkingTable } from './talking-table.ts';
import { listWorlds } from './worlds.ts';

const seats = 6;
const size = tableSize(NEWEST_RULES, seats);
const tacticsWith = (change) => changed(bestTactics(size), change);

test.each([
  ['the best tactics', [], {}],
  ['a false claim to be Högra Hand', ['kameleont'], TABLE_STRATEGIES.comesOut],
  ['hints', ['mullvad', 'livvakt'], { loyal: { tellsAt: 'start' } }],
])('with %s, the table is right as often as it is sure', (_, optionalRoles, change) => {
  const beliefs = new CommonBeliefs(seats, listWorlds(seats, size.golare, optionalRoles));
  const deal = simulatedDealer({ seats, optionalRoles });
  const random = seededRandom(1);
  const verdicts = Array.from({ length: 300 }).flatMap(() => {
    const table = new TalkingTable(deal(random).state, beliefs, tacticsWith(change), random);
    playTalkingGame(table);
    return table.players.map(({ seat, isGolare }) => [beliefs.suspicionOf(seat), isGolare]);
  });
  for (const suspected of [true, false]) {
    const part = verdicts.filter(([odds]) => odds > 0.5 === suspected);
    const surplus = part.reduce((sum, [odds, isGolare]) => sum + odds - Number(isGolare), 0);
    expect(part.length).toBeGreaterThan(300);
    expect(Math.abs(surplus / part.length)).toBeLessThan(0.04);
  }
});

test('each side does worse with weaker tactics, and Högra Hand does better hidden', () => {
  const sample = { games: 500, seed: '1', onGame: () => {} };
  const ainaWins = (change) =>
    ratesOf(talkingGames({ seats }, tacticsWith(change)), sample).ainaWinRate;
  const best = ainaWins({});
  const alwaysFrames = { stranger: 0.95, partner: 0.05 };
  expect(ainaWins({ golare: { spaning: alwaysFrames, clue: alwaysFrames } })).toBeLessThan(best);
  expect(ainaWins({ loyal: { asksAt: 'never' } })).toBeGreaterThan(best);
  expect(ainaWins(TABLE_STRATEGIES.comesOut)).toBeGreaterThan(best);
});
