import { centreOf, type Shape } from '../drawing.ts';
import type { RecapSeat } from '../facts/recap.ts';
import type { IconName } from '../icons.ts';
import type { LayoutContext } from './context.ts';
import { fitLine, legibleName, type TextBox } from './fit-text.ts';
import { PALETTE } from './palette.ts';

const ROLE_STYLES: Record<RecapSeat['role'], { color: string; icon?: IconName; tinted?: true }> = {
  akta: { color: PALETTE.pencil },
  golare: { color: PALETTE.red, icon: 'rat', tinted: true },
  hogra_hand: { color: PALETTE.brass, icon: 'star' },
  kameleont: { color: PALETTE.red, icon: 'rat', tinted: true },
  mullvad: { color: PALETTE.red, icon: 'rat', tinted: true },
  livvakt: { color: PALETTE.brass },
};
const NUMBER_WIDTH = 52;
const ROLE_ICON = 26;

interface SeatRow {
  name: string;
  /** Gives the row its colour and icon. It is left out while roles are secret. */
  role?: RecapSeat['role'];
  /** The line under the name. It may be empty. */
  note: string;
}

/** A seat's row: its number, name and note. The number tells apart names that are drawn alike. */
export function layOutSeat(seat: SeatRow, index: number, layout: LayoutContext): Shape[] {
  const row = layout.grid.row(index);
  const box = layout.grid.name(index);
  const { y } = centreOf(box);
  const size = Math.min(46, Math.round(box.height * 0.48));
  const number: TextBox = {
    x: box.x + NUMBER_WIDTH / 2 - 2,
    y,
    maxWidth: NUMBER_WIDTH,
    font: { face: 'typewriter', size: 28, weight: 400 },
    color: PALETTE.pencil,
    align: 'centre',
  };
  const name: TextBox = {
    x: box.x + NUMBER_WIDTH,
    y: seat.note ? y - size * 0.37 : y,
    maxWidth: box.width - NUMBER_WIDTH - 10,
    font: { face: 'label', size, weight: 700 },
    minSize: 30,
    color: PALETTE.ink,
  };
  const wash: Shape = { kind: 'panel', ...row, fill: PALETTE.redWash };
  const rule: Shape = { kind: 'panel', ...row, height: 2, fill: PALETTE.rule };
  return [
    ...(seat.role && ROLE_STYLES[seat.role].tinted ? [wash] : []),
    rule,
    fitLine(String(index + 1), number, layout.typesetter),
    fitLine(legibleName(seat.name, `#${index + 1}`, layout.typesetter), name, layout.typesetter),
    ...(seat.note ? layOutNote(seat, { ...name, y: y + size * 0.56 }, layout) : []),
  ];
}

function layOutNote(
  { role, note }: SeatRow,
  under: TextBox,
  { typesetter }: LayoutContext,
): Shape[] {
  const { color, icon } = ROLE_STYLES[role ?? 'akta'];
  const indent = icon ? ROLE_ICON + 5 : 0;
  const textBox: TextBox = {
    x: under.x + indent,
    y: under.y,
    maxWidth: under.maxWidth - indent,
    font: { face: 'label', size: 25, weight: icon ? 700 : 500 },
    minSize: 20,
    color,
  };
  const line = fitLine(note, textBox, typesetter);
  if (!icon) return [line];
  const x = under.x + ROLE_ICON / 2;
  return [{ kind: 'icon', name: icon, x, y: under.y, size: ROLE_ICON, color }, line];
}
