import type { Box } from '../drawing.ts';
import { MAX_ROUNDS } from '../facts/fields.ts';
import {
  type Frame,
  frameOf,
  HEADER_HEIGHT,
  HEADING_HEIGHT,
  MAX_SIDE,
  NARROW_WIDTH,
  PADDING,
  roomForRows,
} from './frame.ts';

const NARROW = { pictureWidth: NARROW_WIDTH, minNamesWidth: 342 };
const WIDE = { pictureWidth: MAX_SIDE, minNamesWidth: 270 };
const LEGEND_HEIGHT = 76;
const MAX_ROW_HEIGHT = 112;
const MAX_COLUMN_WIDTH = 180;
const MIN_ROOMY_WIDTH = 96;

/** Where everything goes: a row for each seat and a column for each round or attempt. */
export interface Grid extends Frame {
  rows: number;
  /** Some column is too narrow for a cell's marks to stand side by side. */
  isCramped: boolean;
  row(seat: number): Box;
  name(seat: number): Box;
  /** Above `count` columns, from `first` on. */
  heading(first: number, count?: number): Box;
  /** A column's cells, without its heading. */
  column(index: number): Box;
  cell(seat: number, column: number): Box;
}

/** Each column has its share of a full column's width. Many columns make a wider picture. */
export function gridOf(rows: number, shares: readonly number[]): Grid {
  const sharesBefore = (column: number): number =>
    shares.slice(0, column).reduce((sum, share) => sum + share, 0);
  const allShares = sharesBefore(shares.length);
  const { pictureWidth, minNamesWidth } = allShares > MAX_ROUNDS ? WIDE : NARROW;
  const top = HEADER_HEIGHT + HEADING_HEIGHT;
  const legendHeight = shares.length > 0 ? LEGEND_HEIGHT : PADDING;
  const rowHeight = Math.min(MAX_ROW_HEIGHT, Math.floor(roomForRows(legendHeight) / rows));
  const rowsHeight = rowHeight * rows;
  const frame = frameOf({ pictureWidth, rowsHeight, legendHeight });
  const { x: left, width } = frame.corner;
  const columnWidth = Math.min(MAX_COLUMN_WIDTH, Math.floor((width - minNamesWidth) / allShares));
  const namesWidth = width - columnWidth * allShares;

  const across = (first: number, count = 1): Pick<Box, 'x' | 'width'> => ({
    x: left + namesWidth + sharesBefore(first) * columnWidth,
    width: (sharesBefore(first + count) - sharesBefore(first)) * columnWidth,
  });
  const row = (seat: number): Box => ({
    x: left,
    y: top + seat * rowHeight,
    width,
    height: rowHeight,
  });
  return {
    rows,
    isCramped: shares.some((share) => share * columnWidth < MIN_ROOMY_WIDTH),
    ...frame,
    corner: { ...frame.corner, width: namesWidth },
    row,
    name: (seat) => ({ ...row(seat), width: namesWidth }),
    heading: (first, count) => ({
      ...across(first, count),
      y: HEADER_HEIGHT,
      height: HEADING_HEIGHT,
    }),
    column: (index) => ({ ...across(index), y: top, height: rowsHeight }),
    cell: (seat, column) => ({ ...row(seat), ...across(column) }),
  };
}
