import type { Typesetter } from './fit-text.ts';
import { type Grid, planGrid } from './grid.ts';
import { layOutHeader } from './layout-header.ts';
import { layOutLegend } from './layout-legend.ts';
import { layOutRound } from './layout-round.ts';
import { layOutSeat } from './layout-seat.ts';
import type { Page } from './page.ts';
import { PALETTE } from './palette.ts';
import type { Recap } from './recap.ts';
import { centreOf, type Scene, type Shape } from './scene.ts';

/** The whole picture as shapes. Pure: it knows the fonts only through the typesetter. */
export function layOutRecap(recap: Recap, typesetter: Typesetter): Scene {
  const grid = planGrid(recap);
  const page: Page = { recap, grid, typesetter };
  const shapes = [
    ...layOutDossier(grid),
    ...layOutHeader(page),
    ...recap.seats.flatMap((seat, index) => layOutSeat(seat, index, page)),
    ...recap.rounds.flatMap((round, index) => layOutRound(round, index, page)),
    ...(recap.rounds.length > 0 ? layOutLegend(page) : []),
  ];
  return { width: grid.picture.width, height: grid.picture.height, shapes };
}

/** A sheet clipped to its folder, on a desk at night. */
function layOutDossier({ picture, sheet }: Grid): Shape[] {
  const folder: Shape = { kind: 'panel', ...sheet, fill: PALETTE.folder, radius: 10 };
  const clip = { x: sheet.x + 62, y: sheet.y + 16 };
  const paperclip: Shape = {
    kind: 'icon',
    name: 'paperclip',
    ...clip,
    size: 76,
    color: PALETTE.steel,
  };
  return [
    { kind: 'panel', ...picture, fill: PALETTE.night, texture: 'blinds' },
    { kind: 'tilt', ...centreOf(sheet), degrees: -1.1, shapes: [folder] },
    { kind: 'panel', ...sheet, fill: PALETTE.paper, radius: 4, texture: 'paper' },
    { kind: 'tilt', ...clip, degrees: 14, shapes: [paperclip] },
  ];
}
