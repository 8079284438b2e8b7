import { loadTypesetter } from './fonts.ts';

const { drawable, measure } = await loadTypesetter();
const widthOf = (text) => measure(text, { face: 'label', size: 40, weight: 700 });

test.each([
  'Lisa <3',
  'A&B',
  '</b>',
  '.*(',
  '__proto__',
  'Åsa Nguyễn Łukasz',
  'Ελένη',
  'Дмитрий',
  'محمد',
  'علی\u200cرضا',
  'שרה',
  '👨‍👩‍👧‍👦🇸🇪👍🏽',
])('the bundled fonts draw %s as it is', (name) => {
  expect(drawable(name)).toBe(name);
});

test.each([
  ['decorative letters', '𝓢𝓪𝓻𝓪', 'Sara'],
  ['scripts without a font', '李明 Արամ', 'LiMing Aram'],
  ['accents without a glyph', 'Ἀθηνᾶ', 'Αθηνα'],
  ['ornaments', '★Ali♡', '⭐Ali♥'],
  ['private-use characters', 'Bo\ue000', 'Bo?'],
  ['decomposed letters', 'A\u030asa', 'Åsa'],
  ['towers of accents', `x${'\u0301'.repeat(30)}`, 'x\u0301\u0301'],
  ['direction overrides and controls', '\u2068\u202eAli\0\n\tB\u2069', 'Ali B'],
  ['requests for a colour emoji font', '❤\ufe0f', '❤'],
  ['emoji that no one font can join', '🚗\u200d🐀', '🚗🐀'],
  ['blank letters', '\u3164\u2800', ''],
  ['half an emoji', 'Bo\ud83d', 'Bo\ufffd'],
])('%s are respelled', (_, name, spelling) => {
  expect(drawable(name)).toBe(spelling);
});

test('Arabic letters join', () => {
  // Each of these letters loses its wide tail when the next one joins it.
  expect(widthOf('شمس')).toBeLessThan(widthOf([...'شمس'].join('\u200c')) * 0.95);
});

test.each(['👨‍👩‍👧‍👦', '🇸🇪', '👍🏽'])('%s is shaped as one emoji', (emoji) => {
  expect(widthOf(drawable(emoji))).toBeCloseTo(widthOf('🔥'), 0);
});
