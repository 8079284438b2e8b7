import { cleanChatText } from '@golare/behavior';
import { inputError, quoted } from './input-error.ts';
import { type Fields, fieldsOf } from './json-values.ts';
import { type ChatSender, type ImportedMessage, withRepliesLinked } from './message.ts';
import { nameKey, textOf } from './names.ts';

export interface ExportedChat {
  id: string;
  name: string;
  /** The items of `messages`, as `readExportedMessage` returned them. */
  messages: (ImportedMessage | undefined)[];
}

const MAX_CHATS_LISTED = 30;
const WALL_CLOCK = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)/;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Old exports have 123 where new ones have "user123". */
const userIdOf = (value: unknown): string | undefined => textOf(value)?.replace(/^user/i, '');

function senderOf(fields: Fields): ChatSender | undefined {
  const name = textOf(fields.from);
  const id = userIdOf(fields.from_id) ?? name;
  return id === undefined ? undefined : { id, name: name ?? 'Deleted account' };
}

/** `date` is on the exporter's own clock, which is the one that days are counted by. */
function timeOf({ date, date_unixtime }: Fields, line: number): number | undefined {
  const [, day, time] = WALL_CLOCK.exec(textOf(date) ?? '') ?? [];
  const at = day ? Date.parse(`${day}T${time}Z`) : Number(textOf(date_unixtime)) * 1000;
  if (!Number.isNaN(new Date(at).getTime())) return at;
  if (textOf(date) === undefined) return undefined;
  throw inputError(
    `Line ${line}: a message's date is ${quoted(date)}, but must look like 2025-01-31T18:30:00.`,
  );
}

/** Reads one item of `messages`. A service message gives undefined. */
export function readExportedMessage(
  item: unknown,
  line: number,
  ordinal: number,
): ImportedMessage | undefined {
  const fields = fieldsOf(item);
  if (!fields || nameKey(textOf(fields.type) ?? '') === 'service') return undefined;
  // Formatted text is a list of plain strings and entities.
  const parts = [fields.text ?? fields.text_entities]
    .flat()
    .map((part) => fieldsOf(part) ?? { text: part });
  const mentions = parts.map(({ user_id }) => userIdOf(user_id)).filter((id) => id !== undefined);
  return {
    id: typeof fields.id === 'number' || typeof fields.id === 'string' ? fields.id : ordinal,
    sender: senderOf(fields),
    text: cleanChatText(
      parts.map(({ text }) => (typeof text === 'object' ? '' : (text ?? ''))).join(''),
    ),
    at: timeOf(fields, line),
    forwarded: fields.forwarded_from !== undefined,
    mentions: mentions.length > 0 ? mentions : undefined,
    // A reply that names a peer answers a message in another chat.
    answersId: fields.reply_to_peer_id ? undefined : textOf(fields.reply_to_message_id),
  };
}

/** Lists the chats in an export of one chat or a whole account. Anything else gives undefined. */
export function chatsIn(root: Fields): ExportedChat[] | undefined {
  const isOneChat = Array.isArray(root.messages);
  const lists = [root.chats, root.left_chats].map((chats) => fieldsOf(chats)?.list ?? chats);
  if (root.text !== undefined || !(isOneChat || lists.some(Array.isArray))) return undefined;
  return (isOneChat ? [root] : lists.flatMap(listOf)).flatMap((item) => {
    const chat = fieldsOf(item);
    if (!chat) return [];
    const name = textOf(chat.name) ?? textOf(chat.type) ?? 'unnamed';
    const messages = listOf(chat.messages) as ExportedChat['messages'];
    return [{ id: textOf(chat.id) ?? '', name, messages }];
  });
}

function choices(chats: ExportedChat[]): string {
  const shown = chats
    .toSorted((a, b) => b.messages.length - a.messages.length)
    .slice(0, MAX_CHATS_LISTED)
    .map(({ id, name }) => (id ? `${quoted(name)} (id ${id})` : quoted(name)));
  const more = chats.length - shown.length;
  return shown.join(', ') + (more > 0 ? ` and ${more} smaller ones` : '');
}

export function chooseChat(chats: ExportedChat[], wanted: string | undefined): ExportedChat {
  if (chats.length === 0) {
    throw inputError('The export holds no chats. Export it again with the group ticked.');
  }
  const matching = chats.filter(
    ({ id, name }) =>
      wanted === undefined || id === wanted.trim() || nameKey(name) === nameKey(wanted),
  );
  const [only] = matching;
  if (!only) {
    throw inputError(`No chat is called ${quoted(wanted)}. Give --chat one of: ${choices(chats)}.`);
  }
  if (matching.length === 1) return only;
  const problem =
    wanted === undefined ? 'The export holds several chats' : 'Several chats have that name';
  throw inputError(`${problem}. Give --chat the name or id of one: ${choices(matching)}.`);
}

/** Lists a chat's messages with text, and whom each answers, even if it answers a photo. */
export function messagesOf(chat: ExportedChat): ImportedMessage[] {
  return withRepliesLinked(chat.messages.filter((message) => message !== undefined));
}
