import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cleanChatText, isWorthKeeping } from './capture.ts';

test('an emoji across the cut is left out whole', () => {
  expect(cleanChatText(`${'a'.repeat(497)}👨‍👩‍👧`)).toBe('a'.repeat(497));
});

test('any text becomes well-formed, free of NUL and at most 500 long', () => {
  const unit = fc.constantFrom('a', '\0', '\uD83D', '\uDE00', '👮‍♂️', 'a\u030A', ' ');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 700, size: 'max' }), (text) => {
      const cleaned = cleanChatText(text);
      expect(cleaned.isWellFormed()).toBe(true);
      expect(cleaned).not.toContain('\0');
      expect(cleaned.length).toBeLessThanOrEqual(500);
    }),
    { seed: 1 },
  );
});

test.each([
  ['nej', true],
  ['🐀🐀🐀', true],
  [' ok ', false],
  ['👨‍👩‍👧', false],
  ['pa\u030A', false],
])('%j is worth keeping: %s', (text, kept) => {
  expect(isWorthKeeping(text)).toBe(kept);
});
