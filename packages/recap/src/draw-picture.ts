import { z } from 'zod';
import type { Drawing } from './drawing.ts';
import type { Typesetter } from './fit-text.ts';
import { historySchema } from './history.ts';
import { layOutRecap } from './layout.ts';
import { layOutHistory } from './layout-history.ts';
import { layOutSeason } from './layout-season.ts';
import { recapSchema } from './recap.ts';
import { seasonSchema } from './season.ts';

/** Every kind of picture, under the key that names it. */
export const pictureSchema = z.union([
  z.object({ recap: recapSchema }),
  z.object({ history: historySchema }),
  z.object({ season: seasonSchema }),
]);

function layOut(picture: z.infer<typeof pictureSchema>, typesetter: Typesetter): Drawing {
  if ('recap' in picture) return layOutRecap(picture.recap, typesetter);
  if ('history' in picture) return layOutHistory(picture.history, typesetter);
  return layOutSeason(picture.season, typesetter);
}

/**
 * Draws a picture as a PNG of at most 1280 pixels a side. The native canvas and the fonts load only
 * here, so a host that cannot load them gets a rejection, and can send the facts as text.
 */
export async function drawPicture(stored: unknown): Promise<Uint8Array> {
  const picture = pictureSchema.parse(stored);
  const { loadTypesetter } = await import('./fonts.ts');
  const { paintScene } = await import('./paint.ts');
  return paintScene(layOut(picture, await loadTypesetter()));
}
