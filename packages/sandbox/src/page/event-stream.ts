import type { ServerResponse } from 'node:http';
import type { ChatChange, ChatMessage, Conversation } from '@golare/fake-telegram';
import { guideFor } from './guide.ts';
import { chatNameOf, chatsOf, type PageContext } from './page-context.ts';

/** The game also moves without a message, as when the clock jumps. */
const STATUS_EVERY_MS = 1000;

/** Streams both chats to a browser: all of them at first, then each change. */
export async function streamEvents(context: PageContext, response: ServerResponse): Promise<void> {
  const game = await context.game().catch(() => null);
  if (response.destroyed) return;
  const send = (event: string, data: unknown): void => {
    response.write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
  };
  const sendStatus = coalesced(async () => {
    // A status that cannot be read now is read again in a second.
    const status = await statusOf(context).catch(() => null);
    if (status && !response.destroyed) send('status', status);
  });
  const onChange = (change: ChatChange): void => {
    if (change.kind === 'deleted') send('deleted', describe(context, change.message));
    else if ('message' in change) send('message', describe(context, change.message));
    void sendStatus();
  };

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const chats = Object.values(chatsOf(context));
  send('snapshot', {
    me: context.human.name,
    bot: context.bot.first_name,
    language: game?.language ?? context.language,
    group: { title: context.group.chat.title, members: context.group.chat.members.size },
    messages: chats.flatMap((chat) => chat.messages).map((message) => describe(context, message)),
  });
  void sendStatus();
  const stops = chats.map((chat) => chat.onChange(onChange));
  const timer = setInterval(sendStatus, STATUS_EVERY_MS).unref();
  response.on('close', () => {
    clearInterval(timer);
    for (const stop of stops) stop();
  });
}

/** Runs a task one at a time. Calls that come meanwhile are served by one more run. */
function coalesced(task: () => Promise<void>): () => Promise<void> {
  let calls = 0;
  return async () => {
    if (++calls > 1) return;
    while (calls > 0) {
      const served = calls;
      await task();
      calls -= served;
    }
  };
}

async function statusOf(context: PageContext): Promise<object> {
  const view = await context.viewOf(context.human.id);
  const game = view ?? (await context.game());
  const language = game?.language ?? context.language;
  const details = (chat: Conversation): object => ({
    pinned: chat.pinned.at(-1)?.order,
    menu: chat.menu(language),
  });
  return {
    language,
    guide: guideFor(context, { game, view }),
    chats: { group: details(context.group), dm: details(context.human.dm) },
  };
}

/** Hides the payload with which a link starts the bot, as a Telegram app does. */
function shownText({ text }: ChatMessage): string {
  return text.replace(/^\/start [\w-]+$/, '/start');
}

function describe(context: PageContext, message: ChatMessage): object {
  const { order, from, replyTo } = message;
  return {
    key: order,
    chat: chatNameOf(context, message),
    at: message.at,
    from: { id: from.id, name: from.first_name, bot: message.fromBot },
    mine: from.id === context.human.id,
    text: shownText(message),
    entities: message.entities,
    buttons: message.buttons,
    photo: message.photo && `/sandbox/photo/${order}`,
    replyTo: replyTo && {
      key: replyTo.order,
      name: replyTo.from.first_name,
      text: shownText(replyTo),
    },
  };
}
