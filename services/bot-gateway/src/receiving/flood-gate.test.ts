import { expect, test } from '@jest/globals';
import { type Channel, FloodGate, type Timing } from './flood-gate.ts';

function served(channel: Channel, count: number, timing: (index: number) => Timing): number {
  const gate = new FloodGate();
  const verdicts = Array.from({ length: count }, (_, index) =>
    gate.admit(channel, 1, timing(index)),
  );
  return verdicts.filter((verdict) => verdict === 'serve').length;
}

test('commands that arrive together are judged by when they were written', () => {
  expect(served('command', 50, (index) => ({ arrivedAt: 0, writtenAt: index * 60_000 }))).toBe(50);
  expect(served('command', 50, () => ({ arrivedAt: 0, writtenAt: 0 }))).toBe(12);
});

test("a backlog may hold all the taps that Telegram's 150 seconds allow, and no more", () => {
  expect(served('tap', 2000, () => ({ arrivedAt: 0 }))).toBe(40);
  expect(served('tap', 2000, () => ({ arrivedAt: 0, isBacklog: true }))).toBe(790);
});

test('a clock that is set back takes nothing from anyone', () => {
  const hourBack = (index: number) => ({ arrivedAt: index * 1000 - (index < 5 ? 0 : 3_600_000) });
  expect(served('tap', 100, hourBack)).toBe(100);
});
