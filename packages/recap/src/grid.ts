import type { Box } from './drawing.ts';
import { MAX_ROUNDS } from './facts.ts';
import type { Recap } from './recap.ts';

/** Telegram scales a photo down to this on its longer side, which would blur the names. */
const MAX_SIDE = 1280;
const NARROW = { pictureWidth: 1080, minNamesWidth: 342 };
const WIDE = { pictureWidth: MAX_SIDE, minNamesWidth: 270 };

const MARGIN = 24;
const PADDING = 22;
const HEADER_HEIGHT = 254;
const HEADING_HEIGHT = 134;
const LEGEND_HEIGHT = 76;
const MAX_ROW_HEIGHT = 112;
const MAX_COLUMN_WIDTH = 180;
const MIN_ROOMY_WIDTH = 96;

/** Where everything goes: a row for each seat and a column for each round or attempt. */
export interface Grid {
  rows: number;
  /** Some column is too narrow for a cell's marks to stand side by side. */
  isCramped: boolean;
  picture: Box;
  header: Box;
  sheet: Box;
  /** Above the names, beside the rounds' headings. */
  corner: Box;
  legend: Box;
  row(seat: number): Box;
  name(seat: number): Box;
  /** Above `count` columns, from `first` on. */
  heading(first: number, count?: number): Box;
  /** A column's cells, without its heading. */
  column(index: number): Box;
  cell(seat: number, column: number): Box;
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
  const left = MARGIN + PADDING;
  const width = pictureWidth - 2 * left;
  const top = HEADER_HEIGHT + HEADING_HEIGHT;
  const legendHeight = shares.length > 0 ? LEGEND_HEIGHT : PADDING;
  const roomForRows = MAX_SIDE - top - legendHeight - MARGIN;
  const rowHeight = Math.min(MAX_ROW_HEIGHT, Math.floor(roomForRows / rows));
  const columnWidth = Math.min(MAX_COLUMN_WIDTH, Math.floor((width - minNamesWidth) / allShares));
  const namesWidth = width - columnWidth * allShares;
  const bottom = top + rowHeight * rows;
  const sheetHeight = bottom + legendHeight - HEADER_HEIGHT;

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
    picture: { x: 0, y: 0, width: pictureWidth, height: bottom + legendHeight + MARGIN },
    header: { x: left, y: 0, width, height: HEADER_HEIGHT },
    sheet: { x: MARGIN, y: HEADER_HEIGHT, width: pictureWidth - 2 * MARGIN, height: sheetHeight },
    corner: { x: left, y: HEADER_HEIGHT, width: namesWidth, height: HEADING_HEIGHT },
    legend: { x: left, y: bottom, width, height: legendHeight },
    row,
    name: (seat) => ({ ...row(seat), width: namesWidth }),
    heading: (first, count) => ({
      ...across(first, count),
      y: HEADER_HEIGHT,
      height: HEADING_HEIGHT,
    }),
    column: (index) => ({ ...across(index), y: top, height: bottom - top }),
    cell: (seat, column) => ({ ...row(seat), ...across(column) }),
  };
}
