import { centreOf, type Drawing, type Shape } from './drawing.ts';
import { fitParagraph, type TextBox, type Typesetter } from './fit-text.ts';
import { type Grid, planGrid } from './grid.ts';
import type { LayoutContext } from './layout-context.ts';
import { layOutHeader } from './layout-header.ts';
import { layOutLegend } from './layout-legend.ts';
import { layOutRound } from './layout-round.ts';
import { layOutSeat } from './layout-seat.ts';
import { PALETTE } from './palette.ts';
import type { Recap } from './recap.ts';

const PAPERCLIP_ROOM = 52;

/** The whole picture as shapes. Pure: it knows the fonts only through the typesetter. */
export function layOutRecap(recap: Recap, typesetter: Typesetter): Drawing {
  const grid = planGrid(recap);
  const layout: LayoutContext = { recap, grid, typesetter };
  const shapes = [
    ...layOutDossier(grid),
    ...layOutHeader(layout),
    ...layOutTitle(layout),
    ...recap.seats.flatMap((seat, index) => layOutSeat(seat, index, layout)),
    ...recap.rounds.flatMap((round, index) => layOutRound(round, index, layout)),
    ...(recap.rounds.length > 0 ? layOutLegend(layout) : []),
  ];
  return { width: grid.picture.width, height: grid.picture.height, shapes };
}

/** A sheet clipped to its folder, on a desk at night. */
function layOutDossier({ picture, sheet }: Grid): Shape[] {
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
  ];
}

function layOutTitle({ recap, grid: { corner }, typesetter }: LayoutContext): Shape[] {
  const textBox: TextBox = {
    x: corner.x + PAPERCLIP_ROOM,
    y: centreOf(corner).y,
    maxWidth: corner.width - PAPERCLIP_ROOM - 20,
    font: { face: 'typewriter', size: 34, weight: 400 },
    minSize: 22,
    color: PALETTE.ink,
  };
  return fitParagraph(recap.words.title.toUpperCase(), textBox, typesetter);
}
