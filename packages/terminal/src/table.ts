import stringWidth from 'string-width';
import { printable } from './printable.ts';

export interface ColumnOptions {
  /** Whether the first row is a heading, and gets a rule under it. True unless set. */
  header?: boolean;
  /** Each column's alignment. By default, numbers are aligned right and all else left. */
  align?: readonly ('left' | 'right')[];
}

const NUMBER = /^[-+$]?\d[\d.,]*\s?%?$|^[-–]?$/;

/** Renders aligned columns, with no newline at the end. Control characters become spaces. */
export function renderTable(rows: readonly string[][], options: ColumnOptions = {}): string {
  const { header = true, align = [] } = options;
  const cells = rows.map((row) => row.map(printable));
  const body = cells.slice(header ? 1 : 0);
  const count = cells.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: count }, (_, index) => ({
    width: cells.reduce((most, row) => Math.max(most, stringWidth(row[index] ?? '')), 0),
    side: align[index] ?? (body.every((row) => NUMBER.test(row[index] ?? '')) ? 'right' : 'left'),
  }));
  const rule = columns.map(({ width }) => '─'.repeat(width));
  const lines = header ? [...cells.slice(0, 1), rule, ...body] : body;
  return lines
    .map((row) =>
      columns
        .map(({ width, side }, index) => {
          const cell = row[index] ?? '';
          const padding = ' '.repeat(width - stringWidth(cell));
          return side === 'right' ? padding + cell : cell + padding;
        })
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
