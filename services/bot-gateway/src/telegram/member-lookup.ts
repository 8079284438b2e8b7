import type { Timers } from '@golare/runtime';
import { type Api, GrammyError } from 'grammy';
import type { ChatMember } from 'grammy/types';
import { apiFailureOf } from './api-failure.ts';

/** Asks Telegram about a member, and gives null if it refuses. Other failures are thrown. */
export type MemberLookup = (chatId: number, userId: number) => Promise<ChatMember | null>;

/** After a 429, lookups in that chat fail in the same way without a call, until its time is up. */
export function createMemberLookup(api: Api, timers: Timers): MemberLookup {
  const floods = new Map<number, { until: number; error: GrammyError }>();
  return async (chatId, userId) => {
    const flood = floods.get(chatId);
    const waitMs = flood ? flood.until - timers.monotonic() : 0;
    if (flood && waitMs > 0) {
      const { message, method, payload } = flood.error;
      const parameters = { retry_after: Math.ceil(waitMs / 1000) };
      throw new GrammyError(message, { ...flood.error, parameters }, method, payload);
    }
    floods.delete(chatId);
    try {
      return await api.getChatMember(chatId, userId);
    } catch (error) {
      if (!(error instanceof GrammyError)) throw error;
      if ([400, 403].includes(error.error_code)) return null;
      const failure = apiFailureOf(error);
      if (failure.kind === 'flood') {
        floods.set(chatId, { until: timers.monotonic() + failure.retryAfterMs, error });
      }
      throw error;
    }
  };
}
