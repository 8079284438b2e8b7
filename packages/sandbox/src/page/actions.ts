import { MAX_TEXT, startCommandOf } from '@golare/fake-telegram';
import { z } from 'zod';
import { fastForward } from './fast-forward.ts';
import { chatsOf, findMessage, type Visit } from './visit.ts';

export const actionSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('say'),
    chat: z.enum(['group', 'dm']),
    text: z.string().trim().min(1).max(MAX_TEXT),
    replyTo: z.int().optional(),
  }),
  z.object({ type: z.literal('tap'), key: z.int(), data: z.string().max(64) }),
  z.object({ type: z.literal('open'), url: z.string() }),
  z.object({ type: z.literal('skip') }),
]);

/** What the page shows for an action: a tap's answer, and a chat to switch to. */
export interface Reaction {
  readonly text?: string;
  readonly alert?: boolean;
  readonly open?: 'dm';
}

export async function perform(
  visit: Visit,
  action: z.infer<typeof actionSchema>,
): Promise<Reaction> {
  switch (action.type) {
    case 'say': {
      const chat = chatsOf(visit)[action.chat];
      const replyTo = chat.messages.find(({ order }) => order === action.replyTo);
      visit.human.say(chat, action.text.toWellFormed(), { replyTo });
      return {};
    }
    case 'tap': {
      const message = findMessage(visit, action.key);
      if (!message) return {};
      const { text, alert, url } = await visit.human.tap(message, { data: action.data });
      return { text, alert, ...(url ? open(visit, url) : {}) };
    }
    case 'open':
      return open(visit, action.url);
    case 'skip':
      await fastForward(visit);
      return {};
  }
}

function open(visit: Visit, url: string): Reaction {
  const command = startCommandOf(url, visit.bot.username);
  if (!command) return {};
  if (command !== '/start') visit.human.follow(url);
  return { open: 'dm' };
}
