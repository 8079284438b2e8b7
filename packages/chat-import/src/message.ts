import type { Tone } from '@golare/behavior';

export interface ChatSender {
  /** The id tells two senders of one name apart, if the file has ids. */
  id: string;
  name: string;
}

/** A message from either kind of file. */
export interface ImportedMessage {
  id: string | number;
  sender: ChatSender | undefined;
  /** The text is cleaned as the gateway cleans it. It is empty for a photo with no caption. */
  text: string;
  /** The time is in milliseconds, shifted so that its UTC days are the file's calendar days. */
  at: number | undefined;
  round?: number | undefined;
  forwarded?: boolean;
  /** The id of the message that it answers. */
  answersId?: string | undefined;
  /** The message that it answers, if the file holds it. It may have no text. */
  answers?: ImportedMessage | undefined;
  /** The ids of the senders that the message mentions. */
  mentions?: string[] | undefined;
  label?: Tone | undefined;
  /** The accused, as the file labels it. Null means nobody, and undefined that it does not say. */
  target?: string | null | undefined;
}

/** Gives each reply the earlier message that it answers, and lists those that have text. */
export function withRepliesLinked(messages: ImportedMessage[]): ImportedMessage[] {
  const byId = new Map<string | undefined, ImportedMessage>();
  for (const message of messages) {
    message.answers = byId.get(message.answersId);
    byId.set(String(message.id), message);
  }
  return messages.filter(({ text }) => text !== '');
}
