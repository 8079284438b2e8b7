import { z } from 'zod';
import { badRequest, forbidden } from '../../telegram/api-error.ts';
import type { Chat } from '../../telegram/chat.ts';
import type { World } from '../../telegram/world.ts';

export type MethodParams = Readonly<Record<string, unknown>>;
export type Method = (world: World, params: MethodParams, signal: AbortSignal) => unknown;

/** A form carries every value as text, and objects as JSON. */
export function field<T extends z.ZodType>(schema: T): z.ZodType<z.output<T>> {
  return z.preprocess((value) => {
    try {
      return typeof value === 'string' ? JSON.parse(value) : value;
    } catch {
      return value;
    }
  }, schema);
}

export const integer = field(z.number().int());
export const languageCode = z
  .string()
  .regex(/^([a-z]{2})?$/)
  .default('');
export const flag = field(z.boolean()).optional();

/** A Bot API method whose parameters have been checked against `shape`. */
export function method<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (world: World, params: z.output<z.ZodObject<Shape>>, signal: AbortSignal) => unknown,
): Method {
  const schema = z.object(shape);
  return (world, params, signal) => {
    const parsed = schema.safeParse(params);
    if (parsed.success) return run(world, parsed.data, signal);
    const problems = parsed.error.issues.map(
      ({ path, message }) => `${path.join('.')}: ${message}`,
    );
    throw badRequest(`invalid ${problems.join('; ')}`);
  };
}

/** A chat that the bot may ask about. */
export function knownChat(world: World, chatId: number): Chat {
  const chat = world.chats.get(chatId);
  if (!chat) throw badRequest('chat not found');
  if (chat.id !== chatId) {
    throw badRequest('group chat was upgraded to a supergroup chat', {
      migrate_to_chat_id: chat.id,
    });
  }
  if (chat.type === 'private' || chat.includes(world.bot.id)) return chat;
  const gone = chat.statusOf(world.bot.id) === 'kicked' ? 'was kicked from' : 'is not a member of';
  throw forbidden(`bot ${gone} the ${chat.type} chat`);
}

/** A chat that the bot may write in. */
export function writableChat(world: World, chatId: number): Chat {
  const chat = knownChat(world, chatId);
  if (chat.deactivated) throw forbidden('user is deactivated');
  const status = chat.statusOf(world.bot.id);
  if (status === 'kicked') throw forbidden('bot was blocked by the user');
  if (status === 'left') throw forbidden("bot can't initiate conversation with a user");
  return chat;
}
