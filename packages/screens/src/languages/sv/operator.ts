import type { Rules } from '@golare/game';

export const operator = (rules: Rules) => ({
  announcement: '📣 <b>Från den som driver botten</b>',
  paused: `⏸ <b>Spelet är pausat</b> av den som driver botten, och klockan står still. Även värden eller en admin kan skriva /fortsatt, inom ${rules.maxPauseDays} dagar.`,
  notAllowed: (chatId: string) =>
    `🔒 Jag leder bara spel i grupper som har släppts in. Vill ni spela, så skicka gruppens id till den som driver botten: <code>${chatId}</code>`,
  blocked: '🔒 Den som driver botten har stängt den för den här gruppen.',
});
