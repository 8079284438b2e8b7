import { centreOf, type Shape } from '../drawing.ts';
import type { LayoutContext } from './context.ts';
import { fitParagraph, type TextBox } from './fit-text.ts';
import type { Frame } from './frame.ts';
import { PALETTE } from './palette.ts';

const PAPERCLIP_ROOM = 52;

/** A sheet clipped to its folder, on a desk at night. */
export function layOutDossier(title: string, layout: LayoutContext<Frame>): Shape[] {
  const { picture, sheet } = layout.grid;
  const folder: Shape = { kind: 'panel', ...sheet, fill: PALETTE.folder, radius: 10 };
  const clip = { x: sheet.x + 44, y: sheet.y + 28 };
  const paperclip: Shape = {
    kind: 'icon',
    name: 'paperclip',
    ...clip,
    size: 84,
    color: PALETTE.steel,
  };
  return [
    { kind: 'panel', ...picture, fill: PALETTE.night, texture: 'blinds' },
    { kind: 'tilt', ...centreOf(sheet), degrees: -1.1, shapes: [folder] },
    { kind: 'panel', ...sheet, fill: PALETTE.paper, radius: 4, texture: 'paper' },
    { kind: 'tilt', ...clip, degrees: 8, shapes: [paperclip] },
    ...layOutTitle(title, layout),
  ];
}

function layOutTitle(
  title: string,
  { grid: { corner }, typesetter }: LayoutContext<Frame>,
): Shape[] {
  const textBox: TextBox = {
    x: corner.x + PAPERCLIP_ROOM,
    y: centreOf(corner).y,
    maxWidth: corner.width - PAPERCLIP_ROOM - 20,
    font: { face: 'typewriter', size: 34, weight: 400 },
    minSize: 22,
    color: PALETTE.ink,
  };
  return fitParagraph(title.toUpperCase(), textBox, typesetter);
}
