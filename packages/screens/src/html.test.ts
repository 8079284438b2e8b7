import { parseHtml } from '@golare/fake-telegram';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { escapeHtml, nameHtml, plainText } from './html.ts';
import { splitHtml } from './split-html.ts';
import { timeHtml } from './time-text.ts';

const piece = fc.constantFrom(...'<b> </b> &amp; & " ord 👨‍👩‍👧‍👦 å'.split(' '), ' ', '\n');
const anyText = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(''));

test('escaped text reads as it was written', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      expect(parseHtml(escapeHtml(text))).toEqual({ text, entities: [] });
      expect(plainText(escapeHtml(text))).toBe(text);
    }),
    { seed: 1 },
  );
});

test('a name stays on its line, well formed and inside its isolate', () => {
  expect(nameHtml('a\u2069\u202e<\n\ud83d')).toBe('<b>\u2068a&lt; \ufffd\u2069</b>');
});

test.each([
  ['2027-03-27T08:00Z', 'lör 09:00'],
  ['2027-03-28T07:00Z', 'sön 09:00'],
])("%s falls back to the group's clock", (at, shown) => {
  const style = { locale: 'sv-SE', timeZone: 'Europe/Stockholm', detail: 'weekday' } as const;
  expect(parseHtml(timeHtml(Date.parse(at), style))).toMatchObject({
    text: shown,
    entities: [{ type: 'date_time', unix_time: Date.parse(at) / 1000 }],
  });
});

test('a split loses nothing, balances its tags and keeps within the limit', () => {
  const inkOf = (text: string) => text.replace(/\s/g, '');
  fc.assert(
    fc.property(anyText, anyText, fc.integer({ min: 12, max: 60 }), (outer, inner, limit) => {
      const html = `<b>${escapeHtml(outer)}<a href="tg://user?id=1">${escapeHtml(inner)}</a></b>`;
      const parts = splitHtml(html, limit).map((part) => parseHtml(part).text);
      expect(inkOf(parts.join(''))).toBe(inkOf(outer + inner));
      expect(parts.filter((part) => part.length > limit || /^\u200d|\u200d$/.test(part))).toEqual(
        [],
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a split prefers a line break', () => {
  expect(splitHtml('<i>one two\nthree four</i>', 12)).toEqual([
    '<i>one two\n</i>',
    '<i>three four</i>',
  ]);
});
