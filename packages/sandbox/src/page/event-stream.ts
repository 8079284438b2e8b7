import type { ServerResponse } from 'node:http';
import type { Conversation } from '../driver/conversation.ts';
import type { ChatMessage } from '../telegram/chat.ts';
import type { Change } from '../telegram/world.ts';
import { guideFor } from './guide.ts';
import { chatNameOf, chatsOf, type Visit } from './visit.ts';

/** The game also moves without a message, as when the clock jumps. */
const STATUS_EVERY_MS = 1000;

/** Streams both chats to a browser: all of them at first, then each change. */
export function streamEvents(visit: Visit, response: ServerResponse): void {
  const send = (event: string, data: unknown): void => {
    response.write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
  };
  let latest = 0;
  const sendStatus = async (): Promise<void> => {
    const turn = ++latest;
    // A status that cannot be read now is read again in a second.
    const status = await statusOf(visit).catch(() => null);
    if (status && turn === latest) send('status', status);
  };
  const onChange = (change: Change): void => {
    if (change.kind === 'deleted') send('deleted', describe(visit, change.message));
    else if ('message' in change) send('message', describe(visit, change.message));
    void sendStatus();
  };

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  const chats = Object.values(chatsOf(visit));
  send('snapshot', {
    me: visit.human.name,
    language: visit.language,
    title: visit.group.chat.title,
    members: visit.group.chat.members.size,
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

async function statusOf(visit: Visit): Promise<object> {
  const view = await visit.viewOf(visit.human.id);
  const language = view?.language ?? visit.language;
  const { step, message } = guideFor(visit.human, visit.group, view);
  const details = (chat: Conversation): object => ({
    pinned: chat.pinned.at(-1)?.order,
    menu: chat.menu(language),
  });
  return {
    language,
    now: visit.clock.now(),
    running: view?.status === 'running',
    guide: { step, key: message?.order },
    chats: { group: details(visit.group), dm: details(visit.human.dm) },
  };
}

function describe(visit: Visit, message: ChatMessage): object {
  const { order, from, replyTo } = message;
  return {
    key: order,
    chat: chatNameOf(visit, message),
    at: message.at,
    from: { id: from.id, name: from.first_name, bot: message.fromBot },
    mine: from.id === visit.human.id,
    text: message.text,
    entities: message.entities,
    buttons: message.buttons,
    photo: message.photo && `/sandbox/photo/${order}`,
    replyTo: replyTo && { key: replyTo.order, name: replyTo.from.first_name, text: replyTo.text },
  };
}
