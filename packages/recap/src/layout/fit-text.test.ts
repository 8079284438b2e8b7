import { fitLine, fitParagraph } from './fit-text.ts';
import { MONOSPACE } from './typesetter.fixture.ts';

const font = { face: 'label', size: 50, weight: 400 };
const textBox = { x: 300, y: 100, font, minSize: 25, maxWidth: 100, color: 'black' };
const family = '👨‍👩‍👧‍👦';

test.each([
  ['keeps a line that fits', 'Sara', 'Sara', 50],
  ['shrinks before it cuts', 'Alexandria', 'Alexandria', 25],
  ['cuts at the smallest size', 'Wolfeschlegelstein', 'Wolfeschl…', 25],
  ['leaves no space before the ellipsis', 'Karolina Andersson', 'Karolina…', 25],
  ['never cuts inside an emoji', family.repeat(64), `${family.repeat(9)}…`, 25],
])('fitLine %s', (_, raw, text, size) => {
  expect(fitLine(raw, textBox, MONOSPACE)).toMatchObject({ text, font: { size } });
});

test('a centred line straddles its text box', () => {
  expect(fitLine('Sara', { ...textBox, align: 'centre' }, MONOSPACE)).toMatchObject({
    x: 260,
    width: 80,
  });
});

test('a paragraph breaks only when it must, and then evenly', () => {
  const lines = (text) => fitParagraph(text, textBox, MONOSPACE).map((line) => [line.text, line.y]);
  expect(lines('a b')).toEqual([['a b', 100]]);
  expect(lines('a b c d')).toEqual([
    ['a b', 70],
    ['c d', 130],
  ]);
});
