import type { Box } from './drawing.ts';
import { MAX_ROUNDS } from './facts.ts';
import type { Recap } from './recap.ts';

/** Telegram scales a photo down to this on its longer side, which would blur the names. */
export const MAX_SIDE = 1280;
export const NARROW_WIDTH = 1080;
const NARROW = { pictureWidth: NARROW_WIDTH, minNamesWidth: 342 };
const WIDE = { pictureWidth: MAX_SIDE, minNamesWidth: 270 };

const MARGIN = 24;
const PADDING = 22;
const HEADER_HEIGHT = 254;
export const HEADING_HEIGHT = 134;
const LEGEND_HEIGHT = 76;
const MAX_ROW_HEIGHT = 112;
const MAX_COLUMN_WIDTH = 180;
const MIN_ROOMY_WIDTH = 96;

/** The parts that every picture has: a header, and a sheet with headings, rows and a legend. */
export interface Frame {
  picture: Box;
  header: Box;
  sheet: Box;
  /** Above the names, beside the headings. */
  corner: Box;
  legend: Box;
}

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

export function roomForRows(legendHeight: number): number {
  return MAX_SIDE - HEADER_HEIGHT - HEADING_HEIGHT - legendHeight - MARGIN;
}

/** A frame around rows of a given height in all. Its corner is still as wide as the rows. */
export function frameOf(
  size: Record<'pictureWidth' | 'rowsHeight' | 'legendHeight', number>,
): Frame {
  const { pictureWidth, rowsHeight, legendHeight } = size;
  const across = { x: MARGIN + PADDING, width: pictureWidth - 2 * (MARGIN + PADDING) };
  const sheetHeight = HEADING_HEIGHT + rowsHeight + legendHeight;
  return {
    picture: { x: 0, y: 0, width: pictureWidth, height: HEADER_HEIGHT + sheetHeight + MARGIN },
    header: { ...across, y: 0, height: HEADER_HEIGHT },
    sheet: { x: MARGIN, y: HEADER_HEIGHT, width: pictureWidth - 2 * MARGIN, height: sheetHeight },
    corner: { ...across, y: HEADER_HEIGHT, height: HEADING_HEIGHT },
    legend: { ...across, y: HEADER_HEIGHT + HEADING_HEIGHT + rowsHeight, height: legendHeight },
  };
}

/** The recap's grid, with a column for each round. */
export function planGrid({ seats, rounds }: Recap): Grid {
  return gridOf(
    seats.length,
    rounds.map(() => 1),
  );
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
