import type { Logger } from '@golare/runtime';
import type { Store, WorkOf } from '@golare/store';
import { type GameEffects, nothingToDo } from './game-task.ts';

export interface DrawParts {
  readonly store: Pick<Store, 'outbound'>;
  readonly log: Logger;
  /** Draws what a message's picture shows, as a PNG. */
  readonly draw: (picture: unknown) => Promise<Uint8Array>;
}

/** Draws a held message's picture. A failure is not tried again, since the text can go at once. */
export async function drawForMessage(
  { store, log, draw }: DrawParts,
  { key }: WorkOf<'draw'>,
): Promise<GameEffects> {
  const picture = await store.outbound.loadAwaitedPicture(key);
  if (picture === null) return nothingToDo('Its message no longer waits');
  try {
    const png = Buffer.from(await draw(picture)).toString('base64');
    return { picture: { key, png }, result: { summary: 'Drew a picture' } };
  } catch (err) {
    log.warn({ err, key }, 'Could not draw a picture; its text goes instead');
    return { picture: { key, png: null }, result: { summary: 'Could not draw, so the text goes' } };
  }
}
