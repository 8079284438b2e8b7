import type { Typesetter } from './fit-text.ts';
import type { Frame } from './frame.ts';
import type { Grid } from './grid.ts';

/** What every part of a layout works from. */
export interface LayoutContext<G extends Frame = Grid> {
  grid: G;
  typesetter: Typesetter;
}
