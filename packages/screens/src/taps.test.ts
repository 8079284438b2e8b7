import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { invitationLink, parseInvitation } from './start-links.ts';
import { encodeTap, parseTap, type Tap } from './taps.ts';

const game = 'g'.repeat(24);

test.each<Tap>([
  { kind: 'act', game, round: 5, attempt: 3, choice: 'sakra' },
  { kind: 'consent', game, seat: null, answer: 'yes' },
  { kind: 'relayTo', game, round: 1, to: 0 },
  { kind: 'sendNote', game, note: 2_000_000_000, to: 'partners' },
  { kind: 'chooseGame', game, topic: 'investigate' },
  { kind: 'listen', chat: -1_009_999_999_999_999, answer: 'no' },
  { kind: 'setZone', zone: 'America/Argentina/Buenos_Aires' },
])('$kind survives the trip through 64 bytes', (tap) => {
  expect(Buffer.byteLength(encodeTap(tap))).toBeLessThanOrEqual(64);
  expect(parseTap(encodeTap(tap))).toEqual(tap);
});

test.each([
  '',
  '__proto__:g',
  'constructor',
  'join',
  'join:g:extra',
  'vote:g:1:1:maybe',
  'vote:g:01:1:ja',
  'vote:g::1:ja',
  'pick:g:1:1:-1',
  'pick:g:1:1:1e1',
  'rules:xx:0',
])('%j is no tap', (data) => {
  expect(parseTap(data)).toBeNull();
});

test('whatever parses is exactly what a button would carry', () => {
  const part = fc.oneof(
    fc.constantFrom('g', '', '0', '1', 'ja', 'yes'),
    fc.string({ maxLength: 3 }),
  );
  const kind = fc.constantFrom('join', 'vote', 'consent', 'watch', 'listen');
  fc.assert(
    fc.property(kind, fc.array(part, { maxLength: 5 }), (first, rest) => {
      const data = [first, ...rest].join(':');
      const tap = parseTap(data);
      return tap === null || encodeTap(tap) === data;
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([null, 0, 9])('an invitation to seat %j comes back from its link', (seat) => {
  const link = new URL(invitationLink('golare_bot', { game: 'a_B-1', seat }));
  const payload = link.searchParams.get('start') ?? '';
  expect(payload).toMatch(/^[\w-]{1,64}$/);
  expect(parseInvitation(payload)).toEqual({ game: 'a_B-1', seat });
});

test.each(['join_', 'seat10_g', 'join_g h', `join_${game}g`])('%j is no invitation', (payload) => {
  expect(parseInvitation(payload)).toBeNull();
});
