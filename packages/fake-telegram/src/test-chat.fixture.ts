import { afterEach } from '@jest/globals';
import { Api } from 'grammy';
import { type BotApi, type BotApiOptions, startBotApi } from './bot-api.ts';
import type { GroupOptions } from './driver/group.ts';
import { NO_LIMITS } from './telegram/rate-limits.ts';

/** Gives a function that starts a Bot API server with one group. The server closes after the test. */
export function useTestChats() {
  const running: BotApi[] = [];
  afterEach(() => Promise.all(running.splice(0).map((api) => api.close())));

  return async (options: BotApiOptions & { group?: Partial<GroupOptions> } = {}) => {
    const clock = { time: Date.UTC(2027, 0, 4, 9) };
    const now = () => clock.time;
    const api = await startBotApi({ limits: NO_LIMITS, now, monotonic: now, ...options });
    running.push(api);
    const sara = api.person('Sara', { username: 'saraaa', started: true });
    const ali = api.person('Ali');
    const group = api.group({ members: [sara, ali], ...options.group });
    const bot = new Api(api.token, { apiRoot: api.url });
    /** Fetches the waiting updates and confirms them. */
    const drain = async () => {
      const updates = await bot.getUpdates();
      await bot.getUpdates({ offset: (updates.at(-1)?.update_id ?? -1) + 1 });
      return updates;
    };
    return { api, bot, sara, ali, group, clock, drain };
  };
}

export function oneButton(data = 'go') {
  return { reply_markup: { inline_keyboard: [[{ text: '✅ Go', callback_data: data }]] } };
}
