import type { Drawing, Shape } from '../drawing.ts';
import type { GameHistory, HistoryRound } from '../facts/history.ts';
import type { LayoutContext } from './context.ts';
import { layOutDossier } from './dossier.ts';
import type { Typesetter } from './fit-text.ts';
import { type Grid, gridOf } from './grid.ts';
import { layOutHeader } from './header.ts';
import { layOutLegend } from './legend.ts';
import { PALETTE } from './palette.ts';
import { layOutColumn, layOutHeading, layOutTally } from './round.ts';
import { layOutSeat } from './seat.ts';

/** A round's last column is wider, so that its stamp fits when it stands alone. */
const EARLIER_ATTEMPT_SHARE = 0.625;

/** The history's grid, with a column for every attempt. */
export function planHistoryGrid({ seats, rounds }: GameHistory): Grid {
  const shares = rounds.flatMap(({ attempts }) =>
    attempts.map((_, index) => (index === attempts.length - 1 ? 1 : EARLIER_ATTEMPT_SHARE)),
  );
  return gridOf(seats.length, shares);
}

/** A running game's history as shapes, in the recap's style. */
export function layOutHistory(history: GameHistory, typesetter: Typesetter): Drawing {
  const { words, score, seats, rounds } = history;
  const grid = planHistoryGrid(history);
  const layout: LayoutContext = { grid, typesetter };
  const shapes = [
    ...layOutDossier(words.title, layout),
    ...layOutHeader({ ...words, winner: null, score }, layout),
    ...seats.flatMap(({ name, standIn }, index) =>
      layOutSeat({ name, note: standIn ? words.legend.standIn : '' }, index, layout),
    ),
    ...rounds.flatMap((round, index) => {
      const first = rounds.slice(0, index).flatMap(({ attempts }) => attempts).length;
      return layOutRound(round, { index, first, stamp: words.outcomes[round.outcome] }, layout);
    }),
    ...layOutLegend(words.legend, layout),
  ];
  return { width: grid.picture.width, height: grid.picture.height, shapes };
}

/** A round's attempts under one heading, from the column `first` on. A dark line sets it off. */
function layOutRound(
  round: HistoryRound,
  { index, first, stamp }: { index: number; first: number; stamp: string },
  layout: LayoutContext,
): Shape[] {
  const { grid } = layout;
  const columns = round.attempts.flatMap((attempt, offset) => {
    const box = grid.heading(first + offset);
    return [
      ...layOutColumn({ ...attempt, neverRan: !attempt.approved }, first + offset, layout),
      ...(attempt.approved
        ? layOutTally('golade', round.golaCount, box)
        : layOutTally('failedAttempt', 1, box)),
    ];
  });
  return [
    ...columns,
    { kind: 'panel', ...grid.column(first), width: 3, fill: PALETTE.pencil },
    ...layOutHeading(
      { ...round, stamp, index },
      grid.heading(first, round.attempts.length),
      layout,
    ),
  ];
}
