import type { Drawing, Shape } from '../drawing.ts';
import type { Recap, RecapRound, RecapWords } from '../facts/recap.ts';
import type { LayoutContext } from './context.ts';
import { layOutDossier } from './dossier.ts';
import type { Typesetter } from './fit-text.ts';
import { type Grid, gridOf } from './grid.ts';
import { layOutHeader } from './header.ts';
import { layOutLegend } from './legend.ts';
import { layOutColumn, layOutHeading, layOutTally } from './round.ts';
import { layOutSeat } from './seat.ts';

/** The recap's grid, with a column for each round. */
export function planRecapGrid({ seats, rounds }: Recap): Grid {
  const shares = rounds.map(() => 1);
  return gridOf(seats.length, shares);
}

/** The whole recap as shapes. Pure: it knows the fonts only through the typesetter. */
export function layOutRecap(recap: Recap, typesetter: Typesetter): Drawing {
  const { words, winner, score, seats, rounds } = recap;
  const grid = planRecapGrid(recap);
  const layout: LayoutContext = { grid, typesetter };
  const shapes = [
    ...layOutDossier(words.title, layout),
    ...layOutHeader({ ...words, headline: words.winner, winner, score }, layout),
    ...seats.flatMap(({ name, role, standIn }, index) => {
      const notes = [words.roles[role]?.toUpperCase() ?? [], standIn ? words.legend.standIn : []];
      return layOutSeat({ name, role, note: notes.flat().join(' · ') }, index, layout);
    }),
    ...rounds.flatMap((round, index) => layOutRound({ round, words }, index, layout)),
    ...(rounds.length > 0 ? layOutLegend(words.legend, layout) : []),
  ];
  return { width: grid.picture.width, height: grid.picture.height, shapes };
}

/** A round's column: its heading and stamp, then what each seat did in its last attempt. */
function layOutRound(
  { round, words }: { round: RecapRound; words: RecapWords },
  index: number,
  layout: LayoutContext,
): Shape[] {
  const box = layout.grid.heading(index);
  const neverRan = round.outcome === 'kaos_fail' || round.outcome === 'unfinished';
  return [
    ...layOutColumn({ ...round, neverRan }, index, layout),
    ...layOutHeading({ ...round, stamp: words.outcomes[round.outcome], index }, box, layout),
    ...layOutTally('failedAttempt', round.failedAttempts, box),
  ];
}
