import type { Box } from '../drawing.ts';

/** Telegram scales a photo down to this on its longer side, which would blur the names. */
export const MAX_SIDE = 1280;
export const NARROW_WIDTH = 1080;
const MARGIN = 24;
export const PADDING = 22;
export const HEADER_HEIGHT = 254;
export const HEADING_HEIGHT = 134;

/** The parts that every picture has: a header, and a sheet with headings, rows and a legend. */
export interface Frame {
  picture: Box;
  header: Box;
  sheet: Box;
  /** Above the names, beside the headings. */
  corner: Box;
  legend: Box;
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
