import { boxAround, type Point, type Shape } from '../drawing.ts';
import type { IconName } from '../icons.ts';
import { PALETTE } from './palette.ts';

interface MarkStyle {
  icon: IconName;
  color: string;
  /** Set for a mark on a token: the token's corner radius as a share of its size. */
  rounding?: number;
}

/** Each has a shape of its own, so that the picture also reads without colour. */
const MARKS = {
  capo: { icon: 'crown', color: PALETTE.brass },
  team: { icon: 'gangster', color: PALETTE.ink, rounding: 0.5 },
  golade: { icon: 'rat', color: PALETTE.red, rounding: 0.14 },
  benched: { icon: 'dot', color: PALETTE.rule },
  ja: { icon: 'tick', color: PALETTE.green },
  nej: { icon: 'cross', color: PALETTE.red },
  none: { icon: 'dash', color: PALETTE.pencil },
  failedAttempt: { icon: 'barred', color: PALETTE.pencil },
} satisfies Record<string, MarkStyle>;

export type Mark = keyof typeof MARKS;

/** A mark as both the table and the legend show it. */
export function layOutMark(mark: Mark, at: Point, size: number): Shape[] {
  const { icon, color, rounding }: MarkStyle = MARKS[mark];
  if (rounding === undefined) return [{ kind: 'icon', name: icon, ...at, size, color }];
  return [
    { kind: 'panel', ...boxAround(at, size), fill: color, radius: size * rounding },
    { kind: 'icon', name: icon, ...at, size: size * (0.9 - rounding * 0.4), color: PALETTE.paper },
  ];
}
