import { cutAtGrapheme } from '@golare/behavior/capture';
import { z } from 'zod';

// These schemas list what is kept of an update. All else, such as a quoted message, is dropped.

/**
 * The length at which a text is cut. It is over every feature's limit, so a cut text is refused.
 */
const LONGEST_TEXT = 1000;

const user = z.object({
  id: z.number(),
  is_bot: z.boolean().default(false),
  first_name: z.string().default(''),
  username: z.string().optional(),
});
const chat = z.object({ id: z.number(), type: z.string(), title: z.string().optional() });

const place = z.object({
  message_id: z.number(),
  date: z.number().default(0),
  chat,
  message_thread_id: z.number().optional(),
  is_topic_message: z.boolean().optional(),
});

const message = place.extend({
  from: user.optional(),
  sender_chat: chat.optional(),
  text: z
    .string()
    .transform((text) => cutAtGrapheme(text, LONGEST_TEXT))
    .optional(),
  entities: z
    .array(z.object({ type: z.string(), offset: z.number(), length: z.number() }))
    .optional(),
  new_chat_title: z.string().optional(),
  left_chat_member: user.optional(),
  migrate_to_chat_id: z.number().optional(),
  migrate_from_chat_id: z.number().optional(),
});

const member = z.object({
  status: z.string(),
  user,
  is_member: z.boolean().optional(),
  can_send_messages: z.boolean().optional(),
});
const memberChange = z.object({
  chat,
  from: user,
  old_chat_member: member,
  new_chat_member: member,
});

export const storedUpdateSchema = z.object({
  v: z.literal(1),
  /** The sender has passed their limit, and is to be told so instead of being served. */
  flooding: z.literal(true).optional(),
  update: z.object({
    update_id: z.number(),
    message: message.optional(),
    callback_query: z
      .object({
        id: z.string(),
        from: user,
        message: place.optional(),
        data: z.string().optional(),
      })
      .optional(),
    my_chat_member: memberChange.optional(),
    chat_member: memberChange.optional(),
  }),
});
export type StoredUpdate = z.infer<typeof storedUpdateSchema>;

/** Gives the chat that an update belongs to. One chat's updates are handled in order. */
export function chatIdOf({ update }: StoredUpdate): number {
  const { message, callback_query: tap, my_chat_member, chat_member } = update;
  return (message ?? tap?.message ?? my_chat_member ?? chat_member)?.chat.id ?? tap?.from.id ?? 0;
}
