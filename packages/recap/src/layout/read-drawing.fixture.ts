import type { Box, Drawing, Icon, TextLine } from '../drawing.ts';

type Visible = Icon | TextLine;

function wordsAndIcons({ shapes }: Drawing): Visible[] {
  return shapes
    .flatMap((shape) => (shape.kind === 'tilt' ? shape.shapes : shape))
    .filter((shape) => shape.kind === 'icon' || shape.kind === 'line');
}

/** What a reader finds in one part of a picture: its words, and the names of its icons. */
export function readBox(drawing: Drawing, box: Box): string[] {
  return wordsAndIcons(drawing)
    .filter(
      ({ x, y }) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
    )
    .map((shape) => (shape.kind === 'icon' ? shape.name : shape.text));
}

function boundsOf(shape: Visible): Record<'left' | 'right' | 'top' | 'bottom', number> {
  const [left, width, height] =
    shape.kind === 'icon'
      ? [shape.x - shape.size / 2, shape.size, shape.size]
      : [shape.x, shape.width, shape.font.size * 0.8];
  return { left, right: left + width, top: shape.y - height / 2, bottom: shape.y + height / 2 };
}

/** The words and icons that leave the picture, or that overlap another. */
export function misplaced(drawing: Drawing): Visible[] {
  const placed = wordsAndIcons(drawing)
    .filter((shape) => shape.kind !== 'icon' || shape.name !== 'paperclip')
    .map((shape) => ({ shape, ...boundsOf(shape) }));
  return placed
    .filter(
      (a) =>
        a.left < 0 ||
        a.top < 0 ||
        a.right > drawing.width ||
        a.bottom > drawing.height ||
        placed.some(
          (b) =>
            a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        ),
    )
    .map(({ shape }) => shape);
}
