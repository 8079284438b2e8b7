import { centreOf, type Font, type Shape } from '../drawing.ts';
import type { Legend } from '../facts/fields.ts';
import type { LayoutContext } from './context.ts';
import { fitLine, type TextBox } from './fit-text.ts';
import { layOutMark } from './marks.ts';
import { PALETTE } from './palette.ts';

const ENTRIES = [
  { mark: 'capo', size: 30 },
  { mark: 'team', size: 40 },
  { mark: 'golade', size: 40 },
  { mark: 'ja', size: 26 },
  { mark: 'nej', size: 26 },
  { mark: 'failedAttempt', size: 26 },
] as const;
const FONT: Font = { face: 'label', size: 27, weight: 500 };
const MARK_GAP = 8;
const MIN_ENTRY_GAP = 16;

/** One evenly spaced line that explains the marks. Long words shrink together. */
export function layOutLegend(words: Legend, { grid, typesetter }: LayoutContext): Shape[] {
  const { legend } = grid;
  const { y } = centreOf(legend);
  const entries = ENTRIES.map(({ mark, size }) => {
    const text = typesetter.drawable(words[mark]);
    return { mark, size, text, width: typesetter.measure(text, FONT) };
  });
  const room = entries.reduce((left, { size }) => left - size - MARK_GAP, legend.width);
  const wanted = entries.reduce((sum, { width }) => sum + width, 0);
  const scale = Math.min(1, (room - MIN_ENTRY_GAP * entries.length) / wanted);
  const gap = (room - wanted * scale) / entries.length;

  const shapes: Shape[] = [{ kind: 'panel', ...legend, height: 3, fill: PALETTE.ink }];
  let x = legend.x + gap / 2;
  for (const { mark, size, text, width } of entries) {
    const textBox: TextBox = {
      x: x + size + MARK_GAP,
      y,
      maxWidth: width * scale,
      font: FONT,
      minSize: 20,
      color: PALETTE.ink,
    };
    shapes.push(
      ...layOutMark(mark, { x: x + size / 2, y }, size),
      fitLine(text, textBox, typesetter),
    );
    x = textBox.x + textBox.maxWidth + gap;
  }
  return shapes;
}
