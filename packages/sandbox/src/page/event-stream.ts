import type { ServerResponse } from 'node:http';
import type { ChatChange, ChatMessage, Conversation } from '@golare/fake-telegram';
import { guideFor } from './guide.ts';
import { chatNameOf, chatsOf, type Visit } from './visit.ts';

/** The game also moves without a message, as when the clock jumps. */
const STATUS_EVERY_MS = 1000;

/** Streams both chats to a browser: all of them at first, then each change. */
export async function streamEvents(visit: Visit, response: ServerResponse): Promise<void> {
  const game = await visit.game().catch(() => null);
  if (response.destroyed) return;
  const send = (event: string, data: unknown): void => {
    response.write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
  };
  const sendStatus = coalesced(async () => {
    // A status that cannot be read now is read again in a second.
    const status = await statusOf(visit).catch(() => null);
    if (status && !response.destroyed) send('status', status);
  });
  const onChange = (change: ChatChange): void => {
    if (change.kind === 'deleted') send('deleted', describe(visit, change.message));
    else if ('message' in change) send('message', describe(visit, change.message));
    void sendStatus();
  };

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const chats = Object.values(chatsOf(visit));
  send('snapshot', {
    me: visit.human.name,
    bot: visit.bot.first_name,
    language: game?.language ?? visit.language,
    group: { title: visit.group.chat.title, members: visit.group.chat.members.size },
    messages: chats.flatMap((chat) => chat.messages).map((message) => describe(visit, message)),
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

async function statusOf(visit: Visit): Promise<object> {
  const view = await visit.viewOf(visit.human.id);
  const game = view ?? (await visit.game());
  const language = game?.language ?? visit.language;
  const details = (chat: Conversation): object => ({
    pinned: chat.pinned.at(-1)?.order,
    menu: chat.menu(language),
  });
  return {
    language,
    guide: guideFor(visit, { game, view }),
    chats: { group: details(visit.group), dm: details(visit.human.dm) },
  };
}

/** A Telegram app hides the payload with which a link starts the bot. */
function shownText({ text }: ChatMessage): string {
  return text.replace(/^\/start [\w-]+$/, '/start');
}

function describe(visit: Visit, message: ChatMessage): object {
  const { order, from, replyTo } = message;
  return {
    key: order,
    chat: chatNameOf(visit, message),
    at: message.at,
    from: { id: from.id, name: from.first_name, bot: message.fromBot },
    mine: from.id === visit.human.id,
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
