import type { Typesetter } from './fit-text.ts';
import type { Grid } from './grid.ts';
import type { Recap } from './recap.ts';

/** What every part of the layout works from. */
export interface LayoutContext {
  recap: Recap;
  grid: Grid;
  typesetter: Typesetter;
}
