import type { Box } from './drawing.ts';
import type { Recap } from './recap.ts';

const WIDTH = 1080;
/** Telegram scales a photo down to this on its longer side, which would blur the names. */
const MAX_HEIGHT = 1280;

const MARGIN = 24;
const PADDING = 22;
const HEADER_HEIGHT = 254;
const HEADING_HEIGHT = 134;
const LEGEND_HEIGHT = 76;
const MAX_ROW_HEIGHT = 112;
const MAX_COLUMN_WIDTH = 180;
const MIN_NAMES_WIDTH = 342;

/** Where everything goes: a row for each seat and a column for each round. */
export interface Grid {
  picture: Box;
  header: Box;
  sheet: Box;
  /** Above the names, beside the rounds' headings. */
  corner: Box;
  legend: Box;
  row(seat: number): Box;
  name(seat: number): Box;
  heading(round: number): Box;
  /** A round's cells, without its heading. */
  column(round: number): Box;
  cell(seat: number, round: number): Box;
}

export function planGrid({ seats, rounds }: Recap): Grid {
  const left = MARGIN + PADDING;
  const width = WIDTH - 2 * left;
  const top = HEADER_HEIGHT + HEADING_HEIGHT;
  const legendHeight = rounds.length > 0 ? LEGEND_HEIGHT : PADDING;
  const roomForRows = MAX_HEIGHT - top - legendHeight - MARGIN;
  const rowHeight = Math.min(MAX_ROW_HEIGHT, Math.floor(roomForRows / seats.length));
  const columnWidth = Math.min(
    MAX_COLUMN_WIDTH,
    Math.floor((width - MIN_NAMES_WIDTH) / rounds.length),
  );
  const namesWidth = width - columnWidth * rounds.length;
  const bottom = top + rowHeight * seats.length;
  const sheetHeight = bottom + legendHeight - HEADER_HEIGHT;

  const across = (round: number): Pick<Box, 'x' | 'width'> => ({
    x: left + namesWidth + round * columnWidth,
    width: columnWidth,
  });
  const row = (seat: number): Box => ({
    x: left,
    y: top + seat * rowHeight,
    width,
    height: rowHeight,
  });
  return {
    picture: { x: 0, y: 0, width: WIDTH, height: bottom + legendHeight + MARGIN },
    header: { x: left, y: 0, width, height: HEADER_HEIGHT },
    sheet: { x: MARGIN, y: HEADER_HEIGHT, width: WIDTH - 2 * MARGIN, height: sheetHeight },
    corner: { x: left, y: HEADER_HEIGHT, width: namesWidth, height: HEADING_HEIGHT },
    legend: { x: left, y: bottom, width, height: legendHeight },
    row,
    name: (seat) => ({ ...row(seat), width: namesWidth }),
    heading: (round) => ({ ...across(round), y: HEADER_HEIGHT, height: HEADING_HEIGHT }),
    column: (round) => ({ ...across(round), y: top, height: bottom - top }),
    cell: (seat, round) => ({ ...row(seat), ...across(round) }),
  };
}
