import type { Rules } from '@golare/game';
import type { Pack } from '../sv/index.ts';

export const operator = (rules: Rules): Pack['operator'] => ({
  announcement: '📣 <b>From whoever runs the bot</b>',
  paused: `⏸ <b>The game is paused</b> by whoever runs the bot, and the clock has stopped. The host or an admin can also send /resume, within ${rules.maxPauseDays} days.`,
  notAllowed: (chatId) =>
    `🔒 I only run games in groups that have been let in. To play, pass this group's id on to whoever runs the bot: <code>${chatId}</code>`,
  blocked: '🔒 Whoever runs the bot has closed it to this group.',
});
