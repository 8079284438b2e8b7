import { layOutRecap } from './layout.ts';
import type { Recap } from './recap.ts';

/**
 * The recap as a PNG of at most 1080 by 1280 pixels. The native canvas and the fonts load only
 * here, so a host that cannot load them gets a rejection, and can send the facts as text.
 */
export async function drawRecap(recap: Recap): Promise<Uint8Array> {
  const { loadTypesetter } = await import('./fonts.ts');
  const { paintScene } = await import('./paint.ts');
  return paintScene(layOutRecap(recap, await loadTypesetter()));
}
