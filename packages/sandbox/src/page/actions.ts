import { MAX_TEXT, startCommandOf } from '@golare/fake-telegram';
import { z } from 'zod';
import { fastForward } from './fast-forward.ts';
import { chatsOf, findMessage, type PageContext } from './page-context.ts';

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
export interface ActionResult {
  readonly text?: string;
  readonly alert?: boolean;
  readonly open?: 'dm';
}

export async function perform(
  context: PageContext,
  action: z.infer<typeof actionSchema>,
): Promise<ActionResult> {
  switch (action.type) {
    case 'say': {
      const chat = chatsOf(context)[action.chat];
      const replyTo = chat.messages.find(({ order }) => order === action.replyTo);
      context.human.say(chat, action.text.toWellFormed(), { replyTo });
      return {};
    }
    case 'tap': {
      const message = findMessage(context, action.key);
      if (!message) return {};
      const { text, alert, url } = await context.human.tap(message, { data: action.data });
      return { text, alert, ...(url ? open(context, url) : {}) };
    }
    case 'open':
      return open(context, action.url);
    case 'skip':
      await fastForward(context);
      return {};
  }
}

function open(context: PageContext, url: string): ActionResult {
  const command = startCommandOf(url, context.bot.username);
  if (!command) return {};
  if (command !== '/start') context.human.follow(url);
  return { open: 'dm' };
}
