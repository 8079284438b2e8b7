import { z } from 'zod';
import type { Drawing } from './drawing.ts';
import { historySchema } from './facts/history.ts';
import { recapSchema } from './facts/recap.ts';
import { seasonSchema } from './facts/season.ts';
import type { Typesetter } from './layout/fit-text.ts';
import { layOutHistory } from './layout/history.ts';
import { layOutRecap } from './layout/recap.ts';
import { layOutSeason } from './layout/season.ts';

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
  const { paintDrawing } = await import('./paint.ts');
  return paintDrawing(layOut(picture, await loadTypesetter()));
}
