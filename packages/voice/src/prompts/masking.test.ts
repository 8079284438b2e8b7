import { expect, test } from '@jest/globals';
import { maskQuotes, unmask } from './masking.ts';

const CHAT = [
  { id: 7, text: 'Jag såg Ali vid kiosken igår, på riktigt' },
  { id: 8, text: 'Nora ljuger' },
  { id: 9, text: '👀' },
];

test.each([
  ['Sara skrev: "jag SÅG Ali vid kiosken!" Tänk på det.', 'Sara skrev: "⟦line 7⟧!" Tänk på det.'],
  ['Någon sa Nora ljuger, igår på riktigt.', 'Någon sa ⟦line 8⟧, ⟦line 7⟧.'],
  ['{"text": "Hör:\\njag s\\u00e5g Ali"}', '{"text": "Hör:\\n⟦line 7⟧"}'],
  ['Ali vid dörren, och Nora.', 'Ali vid dörren, och Nora.'],
])('%s is kept as %s', (reply, kept) => {
  expect(maskQuotes(reply, CHAT)).toBe(kept);
});

test('a mark gives way to its line only while that is stored', () => {
  const textOf = (id) => (id === 8 ? '$& ⟦line 8⟧' : undefined);
  expect(unmask('⟦line 7⟧ ⟦line 8⟧', textOf)).toBe('⟦line 7⟧ $& ⟦line 8⟧');
});
