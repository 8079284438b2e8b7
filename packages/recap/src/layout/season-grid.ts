import type { Box } from '../drawing.ts';
import { MAX_ROWS } from '../facts/season.ts';
import {
  type Frame,
  frameOf,
  HEADING_HEIGHT,
  MAX_SIDE,
  NARROW_WIDTH,
  roomForRows,
} from './frame.ts';

export const FIGURES = ['wins', 'games', 'ligan', 'aina'] as const;
export type SeasonFigure = (typeof FIGURES)[number];

const ROWS_IN_A_PANE = MAX_ROWS / 2;
const MAX_ROW_HEIGHT = 104;
const PANE_GAP = 28;
const KEY_HEIGHT = 56;
const FIGURE_WIDTH = { onePane: 132, twoPanes: 72 };

/** Where a season's table goes. A long one runs on in a second pane, so that it stays legible. */
export interface SeasonGrid extends Frame {
  /** The space above each pane's rows. */
  headings: Box[];
  row(index: number): Box;
  /** The parts of a row, or of a heading. */
  name(row: Box): Box;
  figure(row: Box, figure: SeasonFigure): Box;
}

export function planSeasonGrid(rows: number): SeasonGrid {
  const panes = rows > ROWS_IN_A_PANE ? 2 : 1;
  const perPane = Math.ceil(rows / panes);
  const height = Math.min(MAX_ROW_HEIGHT, Math.floor(roomForRows(KEY_HEIGHT) / perPane));
  const frame = frameOf({
    pictureWidth: panes === 1 ? NARROW_WIDTH : MAX_SIDE,
    rowsHeight: height * perPane,
    legendHeight: KEY_HEIGHT,
  });
  const { corner } = frame;
  const width = (corner.width - PANE_GAP * (panes - 1)) / panes;
  const figureWidth = panes === 1 ? FIGURE_WIDTH.onePane : FIGURE_WIDTH.twoPanes;
  const nameWidth = width - figureWidth * FIGURES.length;
  const leftOf = (pane: number): number => corner.x + pane * (width + PANE_GAP);
  return {
    ...frame,
    corner: { ...corner, width: nameWidth },
    headings: Array.from({ length: panes }, (_, pane) => ({ ...corner, x: leftOf(pane), width })),
    row: (index) => ({
      x: leftOf(Math.floor(index / perPane)),
      y: corner.y + HEADING_HEIGHT + (index % perPane) * height,
      width,
      height,
    }),
    name: (row) => ({ ...row, width: nameWidth }),
    figure: (row, figure) => ({
      ...row,
      x: row.x + nameWidth + FIGURES.indexOf(figure) * figureWidth,
      width: figureWidth,
    }),
  };
}
