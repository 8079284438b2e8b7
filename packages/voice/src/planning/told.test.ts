import { expect, test } from '@jest/globals';
import { findCue } from '../guzman.fixture.ts';
import { topicsOf } from './told.ts';

const { plan } = findCue('whisper');
const mirror = { kind: 'voted_no', seat: 0, other: 3, round: 1 } as const;

test('lists the gossip first, and says which topic rests on a statement', () => {
  const gossip = { kind: 'accuses' as const, seat: 2, other: 1, round: 1, lineIds: [7] };
  expect(topicsOf({ ...plan, gossip, mirror })).toEqual([
    { kind: 'accuses', seats: [2, 1], said: true },
    { kind: 'voted_no', seats: [0, 3], said: false },
  ]);
});

test('leaves out the fact that a lie replaced', () => {
  expect(topicsOf({ ...plan, gossip: null, mirror })).toHaveLength(1);
});
