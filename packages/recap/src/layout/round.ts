import { type Box, boxAround, centreOf, type Point, type Shape } from '../drawing.ts';
import type { AttemptFacts, DrawnOutcome } from '../facts/fields.ts';
import type { LayoutContext } from './context.ts';
import { fitLine, type TextBox } from './fit-text.ts';
import { layOutMark, type Mark } from './marks.ts';
import { PALETTE } from './palette.ts';

/** Aina's points are stamped solid and the rest in outline, so the score reads without colour. */
const STAMPS: Record<DrawnOutcome, { color: string; solid: boolean }> = {
  success: { color: PALETTE.green, solid: false },
  fail: { color: PALETTE.red, solid: true },
  kaos_fail: { color: PALETTE.ink, solid: true },
  unfinished: { color: PALETTE.pencil, solid: false },
};
const TALLY_SIZE = 23;

interface Heading {
  heading: string;
  outcome: DrawnOutcome;
  /** The outcome in a word. */
  stamp: string;
  /** The round's place, from 0. Every other stamp leans the other way. */
  index: number;
}

/** What each seat did in an attempt. The column of a job that never ran is hatched. */
export function layOutColumn(
  attempt: AttemptFacts & { neverRan: boolean },
  index: number,
  { grid }: LayoutContext,
): Shape[] {
  const column = grid.column(index);
  const hatching: Shape = { kind: 'panel', ...column, texture: 'hatch' };
  const cells = Array.from({ length: grid.rows }, (_, seat) => {
    const places = (grid.isCramped ? stackedPlaces : placesInLine)(grid.cell(seat, index));
    const vote = attempt.votes[seat];
    return [
      ...(attempt.capo === seat ? layOutMark('capo', places.capo, places.small * 1.1) : []),
      ...layOutMark(partInJob(attempt, seat), places.team, places.token),
      ...(vote ? layOutMark(vote, places.vote, places.small * 0.92) : []),
    ];
  });
  return [
    ...(attempt.neverRan ? [hatching] : []),
    { kind: 'panel', ...column, width: 2, fill: PALETTE.rule },
    ...cells.flat(),
  ];
}

/** A round's name, and under it the stamp of its outcome. */
export function layOutHeading(round: Heading, box: Box, layout: LayoutContext): Shape[] {
  const textBox: TextBox = {
    x: centreOf(box).x,
    y: box.y + 30,
    maxWidth: box.width - 8,
    font: { face: 'typewriter', size: 28, weight: 400 },
    minSize: 20,
    color: PALETTE.ink,
    align: 'centre',
  };
  return [fitLine(round.heading, textBox, layout.typesetter), layOutStamp(round, box, layout)];
}

/** A row of small marks at the foot of a heading. */
export function layOutTally(mark: Mark, count: number, box: Box): Shape[] {
  return Array.from({ length: count }, (_, index) => {
    const x = centreOf(box).x + (index - (count - 1) / 2) * (TALLY_SIZE + 5);
    return layOutMark(mark, { x, y: box.y + 116 }, TALLY_SIZE);
  }).flat();
}

function layOutStamp({ outcome, stamp, index }: Heading, box: Box, layout: LayoutContext): Shape {
  const { color, solid } = STAMPS[outcome];
  const at = { x: centreOf(box).x, y: box.y + 75 };
  const textBox: TextBox = {
    ...at,
    maxWidth: box.width - (layout.grid.isCramped ? 22 : 32),
    font: { face: 'headline', size: 28, weight: 600 },
    minSize: 17,
    color: solid ? PALETTE.paper : color,
    align: 'centre',
  };
  const word = fitLine(stamp.toUpperCase(), textBox, layout.typesetter);
  const frame = { ...boxAround(at, word.width + 18, 40), stroke: color, radius: 5 };
  const shapes: Shape[] = [{ kind: 'panel', ...frame, fill: solid ? color : undefined }, word];
  return { kind: 'tilt', ...at, degrees: index % 2 === 0 ? -4 : 3, shapes };
}

/** A cell's three marks have fixed places, so that the eye can run down a column. */
type Places = Record<'capo' | 'team' | 'vote', Point> & { token: number; small: number };

function placesInLine(cell: Box): Places {
  const { x, y } = centreOf(cell);
  const token = Math.min(cell.height * 0.7, cell.width * 0.4);
  const small = token / 2;
  const aside = (token + small) / 2 + 4;
  return { capo: { x: x - aside, y }, team: { x, y }, vote: { x: x + aside, y }, token, small };
}

/** The Capo's crown and the vote stand side by side under the token. */
function stackedPlaces(cell: Box): Places {
  const { x, y } = centreOf(cell);
  const [token, small] = [42, 22];
  const below = y + token / 2 + 2;
  const aside = small / 2 + 1;
  return {
    capo: { x: x - aside, y: below },
    team: { x, y: y - small / 2 - 1 },
    vote: { x: x + aside, y: below },
    token,
    small,
  };
}

function partInJob({ team, golade }: AttemptFacts, seat: number): Mark {
  if (golade?.includes(seat)) return 'golade';
  return team.includes(seat) ? 'team' : 'benched';
}
