import type { Typesetter } from './fit-text.ts';
import type { Grid } from './grid.ts';

/** What every part of a layout works from. */
export interface LayoutContext {
  grid: Grid;
  typesetter: Typesetter;
}
