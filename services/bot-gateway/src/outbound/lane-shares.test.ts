import { expect, test } from '@jest/globals';
import { LaneShares } from './lane-shares.ts';
import { RateLimits } from './rate-limits.ts';

const RATE = 30;
const ENDLESS = Number.POSITIVE_INFINITY;

/** Sends for ten seconds as the sender would. `arrive` may add to what waits in each lane. */
function send(waiting, arrive = (_now) => {}) {
  const limits = new RateLimits({ global: RATE, chat: 1, group: 20 });
  const shares = new LaneShares(RATE, limits);
  const sent = { games: [], lobbies: [], strangers: [] };
  let chatId = 0;
  for (let now = 0; now < 10_000; now += 5) {
    arrive(now);
    const { room } = limits.allowance(now);
    if (room === 0) continue;
    const claimed = [];
    for (const { lanes, most } of shares.plan(room, now).turns) {
      const end = Math.min(claimed.length + most, room);
      for (const lane of lanes) {
        for (; waiting[lane] > 0 && claimed.length < end; waiting[lane]--) claimed.push(lane);
      }
    }
    shares.count(claimed, now);
    for (const lane of claimed) {
      limits.spend(++chatId, now, lane)(now);
      sent[lane].push(now);
    }
  }
  return sent;
}

test('with all lanes full, lobbies and strangers share every tenth call', () => {
  const { games, lobbies, strangers } = send({
    games: ENDLESS,
    lobbies: ENDLESS,
    strangers: ENDLESS,
  });
  const afterFirstSecond = (times) => times.filter((at) => at >= 1000).length;
  expect([games, lobbies, strangers].map(afterFirstSecond)).toEqual([243, 14, 13]);
});

test.each(['lobbies', 'strangers'])('%s alone get the whole tenth', (lane) => {
  const sent = send({ games: ENDLESS, [lane]: ENDLESS });
  expect(sent[lane].filter((at) => at >= 1000)).toHaveLength(27);
});

test('games alone use the whole rate', () => {
  expect(send({ games: ENDLESS }).games).toHaveLength(10 * RATE);
});

test('newcomers alone use four fifths of it', () => {
  const { lobbies, strangers } = send({ lobbies: ENDLESS, strangers: ENDLESS });
  expect([lobbies.length, strangers.length]).toEqual([120, 120]);
});

test("a team's buttons go at once amid a crowd, whenever they come", () => {
  const waiting = { games: 0, lobbies: ENDLESS, strangers: ENDLESS };
  const due = [];
  const { games } = send(waiting, (now) => {
    if (now % 770 !== 0) return;
    // A team of four, and the edit that closes the ballot.
    waiting.games += 5;
    due.push(now, now, now, now, now);
  });
  expect(games).toEqual(due);
});

test('newcomers save up no turns while none of them waits', () => {
  const waiting = { games: ENDLESS, strangers: 0 };
  const { strangers } = send(waiting, (now) => {
    if (now === 9000) waiting.strangers = ENDLESS;
  });
  expect(strangers).toHaveLength(3);
});
