import type { Rules } from '@golare/game';
import type { Pack } from '../sv/index.ts';

export const holds = (rules: Rules): Pack['holds'] => ({
  title: '⏳ <b>The clock has stopped.</b>',
  why: {
    muted:
      'I may not write in the group. Ask an admin to give me that right back, ideally by making me an admin.',
    topic_closed:
      'The topic we play in is closed, so I may not write there. Ask an admin to reopen it.',
    undelivered:
      "I can't get the buttons you need through. I'll try again now and then. If it drags on, tell whoever runs the bot.",
    unheard: "What you tap and write isn't reaching me. If it drags on, tell whoever runs the bot.",
    new_bot:
      'The game has moved to a new bot, which may not write to you until you have started it. Tap my name, open the chat with me and send /start. Buttons from the old bot no longer work. The host can send /resume, and stand-ins take over for those who are late.',
    unreadable: "I couldn't read the game for a while.",
  },
  promise: `Nobody loses anything, and the game goes on by itself. After ${rules.maxPauseDays} days it ends.`,
  whileHeld: 'once the clock runs again',
  canWrite: '🔊 I may write here again.',
  released: '▶️ <b>The clock is running again,</b> and you get more time.',
  expired: `🛑 <b>The game is over:</b> the clock has stood still for ${rules.maxPauseDays} days.`,
  setAside: {
    game: "🛠 Something in this game has broken, so it stands still. Whoever runs the bot can mend it. If you'd rather not wait, a player or an admin can send /cancel, and then /newgame.",
    discarded: "🛑 <b>The game is over.</b> It couldn't be mended. /newgame opens another.",
    stopped:
      "🛑 <b>The game is over.</b> It couldn't be mended, so whoever runs the bot has ended it.",
    update:
      "🛠 Something written or tapped here couldn't be saved, so I skipped it. The game goes on, and /status shows where it stands.",
    message:
      "🛠 One of my messages couldn't be sent. The game goes on: /status shows where it stands, and /role in private shows your role.",
  },
});
