import type * as Wire from '@grammyjs/types';
import type { Chat, ChatMessage, MemberStatus } from './chat.ts';
import { toMarkup } from './keyboard.ts';
import type { World } from './world.ts';

type WireChat = Wire.Chat.PrivateChat | Wire.Chat.GroupChat | Wire.Chat.SupergroupChat;
export type WireMessage = Wire.Message & Wire.Update.NonChannel;

export function unixTime(ms: number): number {
  return Math.floor(ms / 1000);
}

/** `id` is the chat's own, or the one it had before an upgrade. */
export function wireChat(world: World, chat: Chat, id: number = chat.id): WireChat {
  const { title } = chat;
  if (chat.type === 'private') {
    const { first_name = title, last_name, username } = world.users.get(id) ?? {};
    return { id, type: 'private', first_name, last_name, username };
  }
  if (chat.type === 'group' || id !== chat.id) return { id, type: 'group', title };
  return { id, type: 'supergroup', title, is_forum: chat.forum || undefined };
}

export function wireMessage(world: World, chat: Chat, message: ChatMessage): WireMessage {
  const reply = message.replyTo && withoutReply(world, chat, message.replyTo);
  return {
    ...withoutReply(world, chat, message),
    reply_to_message: reply && { ...reply, reply_to_message: undefined },
  };
}

export function wireMember(chat: Chat, user: Wire.User, status: MemberStatus): Wire.ChatMember {
  switch (status) {
    case 'creator':
      return { status, user, is_anonymous: false };
    case 'kicked':
      return { status, user, until_date: 0 };
    case 'administrator':
      return { status, user, ...ADMIN_RIGHTS, can_pin_messages: !user.is_bot || chat.botMayPin };
    case 'restricted':
      return { status, user, is_member: true, until_date: 0, ...NO_RIGHTS };
    default:
      return { status, user };
  }
}

const NO_RIGHTS = {
  can_send_messages: false,
  can_send_audios: false,
  can_send_documents: false,
  can_send_photos: false,
  can_send_videos: false,
  can_send_video_notes: false,
  can_send_voice_notes: false,
  can_send_polls: false,
  can_send_other_messages: false,
  can_add_web_page_previews: false,
  can_react_to_messages: false,
  can_edit_tag: false,
  can_change_info: false,
  can_invite_users: false,
  can_pin_messages: false,
  can_manage_topics: false,
};

const ADMIN_RIGHTS = {
  can_be_edited: false,
  is_anonymous: false,
  can_manage_chat: true,
  can_delete_messages: true,
  can_manage_video_chats: true,
  can_restrict_members: true,
  can_promote_members: false,
  can_change_info: true,
  can_invite_users: true,
  can_post_stories: false,
  can_edit_stories: false,
  can_delete_stories: false,
  can_send_welcome_messages: false,
};

function withoutReply(world: World, chat: Chat, message: ChatMessage): WireMessage {
  return {
    message_id: message.id,
    date: unixTime(message.at),
    chat: wireChat(world, chat, message.chatId),
    from: message.from,
    message_thread_id: message.threadId,
    is_topic_message: message.inTopic || undefined,
    has_protected_content: message.protected || undefined,
    reply_markup: message.buttons.length > 0 ? toMarkup(message.buttons) : undefined,
    ...wireContent(message),
  };
}

function wireContent(message: ChatMessage): Partial<Omit<Wire.Message, 'chat' | 'from'>> {
  const entities = message.entities.length > 0 ? [...message.entities] : undefined;
  if (!message.photo && !message.sticker && !message.voiceSeconds)
    return { text: message.text, entities };
  const id = `file${message.order}`;
  if (message.voiceSeconds) {
    const voice = { file_id: id, file_unique_id: id, duration: message.voiceSeconds };
    return { voice, caption: message.text || undefined, caption_entities: entities };
  }
  const file = { file_id: id, file_unique_id: id, width: 512, height: 512 };
  if (message.photo) {
    return { photo: [file], caption: message.text || undefined, caption_entities: entities };
  }
  const still = { is_animated: false, is_video: false };
  return { sticker: { ...file, ...still, type: 'regular', emoji: message.sticker } };
}
