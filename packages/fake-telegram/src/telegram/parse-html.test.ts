import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseHtml } from './parse-html.ts';

test('nested tags become entities with UTF-16 offsets', () => {
  expect(parseHtml('😀<b>a<i>b</i></b> <tg-time unix="60" format="t">nu</tg-time>')).toEqual({
    text: '😀ab nu',
    entities: [
      { type: 'italic', offset: 3, length: 1 },
      { type: 'bold', offset: 2, length: 2 },
      { type: 'date_time', offset: 5, length: 2, unix_time: 60, date_time_format: 't' },
    ],
  });
});

test('only four named entities are decoded', () => {
  expect(parseHtml('&lt;&gt;&amp;&quot;&#229;&#xe4;&nbsp;').text).toBe('<>&"åä&nbsp;');
});

test.each([
  'Lisa <3',
  'a<br>b',
  '<b>open',
  'shut</b>',
  '<b><i>x</b></i>',
  '<span>x</span>',
  '<constructor>x</constructor>',
  '<tg-time unix="soon">x</tg-time>',
  '<tg-time unix="1" format="rt">x</tg-time>',
])('%s fails the whole message', (html) => {
  expect(() => parseHtml(html)).toThrow("can't parse entities");
});

test('any escaped text comes back as it was', () => {
  const pieces = fc.array(fc.constantFrom('<', '>', '&', 'lt;', 'b', '/', '"', '😀'));
  fc.assert(
    fc.property(pieces, (parts) => {
      const text = parts.join('');
      const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      expect(parseHtml(escaped)).toEqual({ text, entities: [] });
    }),
    { seed: 1 },
  );
});
