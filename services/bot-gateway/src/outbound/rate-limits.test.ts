import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { RateLimits } from './rate-limits.ts';

const TELEGRAM = { global: 30, chat: 1, group: 20 };

/** Sends to every chat as fast as the limits allow, and gives the calls as they arrived. */
function rush(chats, { untilMs, latencies }) {
  const limits = new RateLimits(TELEGRAM);
  const calls = [];
  let flying = [];
  for (let now = 0; now < untilMs; now += 50) {
    for (const call of flying.filter(({ at }) => at <= now)) call.answered(now);
    flying = flying.filter(({ at }) => at > now);
    const { room, busy } = limits.allowance(now);
    const free = chats.filter(
      (id) => !busy.includes(id) && !flying.some(({ chat }) => chat === id),
    );
    for (const chat of free.slice(0, room)) {
      const at = now + latencies[calls.length % latencies.length];
      calls.push({ chat, at });
      flying.push({ chat, at, answered: limits.spend(chat, now) });
    }
  }
  return calls.sort((a, b) => a.at - b.at);
}

const fits = (calls, limit, ms) => calls.slice(limit).every(({ at }, n) => at - calls[n].at >= ms);

test('however long calls take on their way, none of the three limits is passed', () => {
  const chatIds = fc.uniqueArray(fc.integer({ min: -40, max: 40 }), {
    minLength: 1,
    size: 'max',
    maxLength: 60,
  });
  const transit = fc.array(fc.integer({ min: 0, max: 250 }), { minLength: 1 });
  const property = fc.property(chatIds, transit, (chats, latencies) => {
    const calls = rush(chats, { untilMs: 70_000, latencies });
    expect(fits(calls, 30, 1000)).toBe(true);
    for (const id of chats) {
      const own = calls.filter(({ chat }) => chat === id);
      expect(fits(own, 1, 1000) && (id >= 0 || fits(own, 20, 60_000))).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('the limits are used to the full', () => {
  expect(rush([-1], { untilMs: 59_000, latencies: [0] })).toHaveLength(20);
  const many = Array.from({ length: 100 }, (_, index) => index + 1);
  expect(rush(many, { untilMs: 10_000, latencies: [0] })).toHaveLength(300);
});

test("a second's calls start five at a time", () => {
  const limits = new RateLimits(TELEGRAM);
  for (let chat = 1; chat <= 5; chat++) limits.spend(chat, 0)(10);
  expect(limits.allowance(10)).toMatchObject({ room: 0, changesAt: 80 });
  expect(limits.allowance(80).room).toBe(5);
});

test('a group near its limit keeps the rest from cosmetic edits', () => {
  const limits = new RateLimits(TELEGRAM);
  for (let call = 0; call < 15; call++) limits.spend(-1, call * 1000)(call * 1000);
  expect(limits.allowance(20_000)).toMatchObject({ busy: [], thrifty: [-1], changesAt: 60_000 });
});
