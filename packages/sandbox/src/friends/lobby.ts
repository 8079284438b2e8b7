import type { ChatMessage } from '@golare/fake-telegram';
import { findButton, LABELS } from '@golare/fake-telegram';
import { drawIfAny } from '@golare/game';
import type { Script } from './agenda.ts';
import type { Friend } from './cast.ts';
import { type FriendContext, say } from './friend-context.ts';
import { seconds } from './seconds.ts';

export async function* join(context: FriendContext, friend: Friend, lobby: ChatMessage): Script {
  if (!findButton(lobby, LABELS.join)) return;
  const { url } = await friend.person.tap(lobby, LABELS.join);
  if (url) friend.person.follow(url);
  yield seconds(1, 4, context.random);
  say(context, friend, { topic: 'greet' });
}

export async function* consent(
  context: FriendContext,
  friend: Friend,
  question: ChatMessage,
): Script {
  yield seconds(0.2, 0.5, context.random);
  if (findButton(question, LABELS.listen)) await friend.person.tap(question, LABELS.listen);
}

/** Once everyone is seated a friend who hosts starts the game, and a human who hosts is told to. */
export async function* start(context: FriendContext, host: Friend | undefined): Script {
  yield seconds(3, 4, context.random);
  const lobby = context.group.withButton(LABELS.join);
  if (!lobby || !findButton(lobby, LABELS.start)) return;
  const eager = drawIfAny(context.friends, context.random);
  if (host) {
    for (const role of context.optionalRoles ?? []) await host.person.tap(lobby, LABELS[role]);
    await host.person.tap(lobby, LABELS.start);
  } else if (eager) {
    say(context, eager, { topic: 'hurry', name: context.human?.name, must: true });
  }
}
