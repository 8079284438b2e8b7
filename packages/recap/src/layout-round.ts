import { type Box, boxAround, centreOf, type Shape } from './drawing.ts';
import { fitLine, type TextBox } from './fit-text.ts';
import type { LayoutContext } from './layout-context.ts';
import { layOutMark, type Mark } from './marks.ts';
import { PALETTE } from './palette.ts';
import type { RecapRound } from './recap.ts';

/** Aina's points are stamped solid and the rest in outline, so the score reads without colour. */
const STAMPS: Record<RecapRound['outcome'], { color: string; solid: boolean }> = {
  success: { color: PALETTE.green, solid: false },
  fail: { color: PALETTE.red, solid: true },
  kaos_fail: { color: PALETTE.ink, solid: true },
  unfinished: { color: PALETTE.pencil, solid: false },
};
const ATTEMPT_SIZE = 23;

/** A round's column: its heading and stamp, then what each seat did. */
export function layOutRound(round: RecapRound, index: number, layout: LayoutContext): Shape[] {
  const column = layout.grid.column(index);
  const heading = layout.grid.heading(index);
  const neverRan = round.outcome === 'kaos_fail' || round.outcome === 'unfinished';
  const hatching: Shape = { kind: 'panel', ...column, texture: 'hatch' };
  return [
    ...(neverRan ? [hatching] : []),
    { kind: 'panel', ...column, width: 2, fill: PALETTE.rule },
    ...layOutHeading(round, heading, layout),
    layOutStamp(round, index, layout),
    ...layout.recap.seats.flatMap((_, seat) =>
      layOutCell(round, seat, layout.grid.cell(seat, index)),
    ),
  ];
}

function layOutHeading(round: RecapRound, box: Box, { typesetter }: LayoutContext): Shape[] {
  const { x } = centreOf(box);
  const textBox: TextBox = {
    x,
    y: box.y + 30,
    maxWidth: box.width - 8,
    font: { face: 'typewriter', size: 28, weight: 400 },
    minSize: 20,
    color: PALETTE.ink,
    align: 'centre',
  };
  const attempts = Array.from({ length: round.failedAttempts }, (_, attempt) => {
    const offset = (attempt - (round.failedAttempts - 1) / 2) * (ATTEMPT_SIZE + 5);
    return layOutMark('failedAttempt', { x: x + offset, y: box.y + 116 }, ATTEMPT_SIZE);
  });
  return [fitLine(round.heading, textBox, typesetter), ...attempts.flat()];
}

function layOutStamp({ outcome }: RecapRound, index: number, layout: LayoutContext): Shape {
  const { color, solid } = STAMPS[outcome];
  const box = layout.grid.heading(index);
  const at = { x: centreOf(box).x, y: box.y + 75 };
  const textBox: TextBox = {
    ...at,
    maxWidth: box.width - 32,
    font: { face: 'headline', size: 28, weight: 600 },
    minSize: 17,
    color: solid ? PALETTE.paper : color,
    align: 'centre',
  };
  const word = fitLine(
    layout.recap.words.outcomes[outcome].toUpperCase(),
    textBox,
    layout.typesetter,
  );
  const frame = { ...boxAround(at, word.width + 18, 40), stroke: color, radius: 5 };
  const shapes: Shape[] = [{ kind: 'panel', ...frame, fill: solid ? color : undefined }, word];
  return { kind: 'tilt', ...at, degrees: index % 2 === 0 ? -4 : 3, shapes };
}

/** Three fixed places, so the eye can run down a column: Capo, team, vote. */
function layOutCell(round: RecapRound, seat: number, cell: Box): Shape[] {
  const { x, y } = centreOf(cell);
  const token = Math.min(cell.height * 0.7, cell.width * 0.4);
  const small = token / 2;
  const aside = (token + small) / 2 + 4;
  const places: [Mark | undefined, number, number][] = [
    [round.capo === seat ? 'capo' : undefined, x - aside, small * 1.1],
    [partInJob(round, seat), x, token],
    [round.votes[seat], x + aside, small * 0.92],
  ];
  return places.flatMap(([mark, at, size]) => (mark ? layOutMark(mark, { x: at, y }, size) : []));
}

function partInJob({ team, golade }: RecapRound, seat: number): Mark {
  if (golade.includes(seat)) return 'golade';
  return team.includes(seat) ? 'team' : 'benched';
}
