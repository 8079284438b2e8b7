import { cleanChatText, isWorthKeeping } from '@golare/behavior/capture';
import type { CapturedLine } from '@golare/store';
import type { Message } from 'grammy/types';

/**
 * Extracts a person's own words from a group message. The database keeps them only if that person
 * plays and consents.
 */
export function captureLine(message: Message, at: number): CapturedLine | null {
  const { from, reply_to_message: answered } = message;
  const words = message.text ?? message.caption ?? '';
  const isNotOwnWords = message.forward_origin ?? message.via_bot ?? message.sender_chat;
  if (!from || from.is_bot || isNotOwnWords || words.startsWith('/') || !isWorthKeeping(words)) {
    return null;
  }
  const entities = message.entities ?? message.caption_entities ?? [];
  return {
    chatId: message.chat.id,
    userId: from.id,
    username: from.username ?? null,
    at,
    text: cleanChatText(words),
    // Every message in a forum topic "answers" the one that opened the topic.
    replyTo: answered?.forum_topic_created ? null : (answered?.from?.id ?? null),
    mentions: entities.flatMap((entity) => (entity.type === 'text_mention' ? entity.user.id : [])),
  };
}
