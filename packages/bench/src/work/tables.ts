import type { BotApi, ChatMessage, Group, Person } from '@golare/fake-telegram';
import type { Seeded } from './seed.ts';

/** A stored game's group and people on the Bot API server. */
export interface SeatedGame extends Seeded {
  readonly group: Group;
  readonly people: readonly Person[];
  /** The messages that were sent before the benchmark, by their key within the game. */
  readonly earlier: ReadonlyMap<string, ChatMessage>;
}

/** The item at `index`, starting over at the end of the list. */
export function cycle<T>(items: readonly T[], index: number): T {
  const item = items[index % items.length];
  if (item === undefined) throw new RangeError('There is nothing to go round');
  return item;
}

export function gather(api: BotApi, games: readonly Seeded[]): SeatedGame[] {
  return games.map((game) => {
    const { state, messages } = game.template;
    const people = state.seats.map(({ label }, seat) =>
      api.person(label, { id: game.firstUser + seat, started: true }),
    );
    const group = api.group({ id: game.chatId, members: people });
    const earlier = new Map<string, ChatMessage>();
    for (const [key, { to, content }] of messages) {
      const id = group.chat.nextMessageId();
      if (to !== 'group') continue;
      const sent = { id, chatId: group.id, order: 0, at: Date.now(), from: api.bot, fromBot: true };
      const message = { ...sent, text: content.text, entities: [], buttons: [], edits: 0 };
      group.chat.add(message);
      earlier.set(key, message);
    }
    return { ...game, group, people, earlier };
  });
}

/** What the bot has sent to the group during the benchmark. */
export function newsIn({ group, template }: SeatedGame): ChatMessage[] {
  return group.botMessages.filter(({ id }) => id > template.messages.size);
}
