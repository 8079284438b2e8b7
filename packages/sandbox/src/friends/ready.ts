import { LABELS } from '@golare/fake-telegram';
import type { Script } from './agenda.ts';
import type { Friend } from './cast.ts';
import type { FriendContext } from './friend-context.ts';
import { seconds } from './seconds.ts';

/** Taps Klar, once the table has had a moment to talk. */
export async function* tapReady(context: FriendContext, { person }: Friend): Script {
  const view = await context.viewOf(person.id);
  if (!view?.readiness || view.readiness.ready.includes(view.seat)) return;
  const left = (view.phase.deadline ?? Infinity) - context.now();
  yield Math.min(seconds(8, 14, context.random), Math.max(left / 2, 50));
  const message = context.group.withButton(LABELS.ready);
  if (message) await person.tap(message, LABELS.ready);
}
