import type { Rules } from '@golare/game';
import type { Pack } from '../sv/index.ts';

export const hosting = (rules: Rules): Pack['hosting'] => ({
  added:
    '🕶 Guzman here. I run <b>Golare</b>, a bluffing game in which some of you talk to the police. /rules explains the rest.',
  needsAdmin:
    "I have to be an admin to hear what you say. Open the group's info, choose Administrators and add me, ideally with the right to pin messages. Then send /newgame.",
  muted:
    '🔇 I may not write in the group where you sent /newgame. Ask an admin there to make me an admin, and then send it again.',
  readyToPlay: '🕶 Now I hear everything. Send /newgame when you want to play.',
  demoted:
    "🙉 I am no longer an admin, so I can't hear the chat. The game goes on, and nobody is blamed for a silence I couldn't hear. Make me an admin again, and I'll listen.",
  hearingAgain: "👂 I am an admin again and can hear the chat. Carry on as if I weren't here.",
  paused: `⏸ <b>The game is paused</b> and the clock has stopped. The host or an admin has ${rules.maxPauseDays} days to send /resume.`,
  resumed: '▶️ <b>The game is back on.</b>',
  closing: {
    cancelled: (seconds) =>
      `🛑 <b>The game ends in ${seconds} s</b>, and then I show the roles. The clock has stopped, and the host or an admin can undo this.`,
    deserted: (seconds) =>
      `🛑 <b>The table is empty, so the game ends in ${seconds} s</b>, and then I show the roles. The clock has stopped, and anyone who has left can undo that.`,
  },
  wasClosing: {
    cancelled: '🛑 I was asked to call the game off.',
    deserted: '🛑 The table emptied.',
  },
  undo: '↩️ Undo',
  newHost: (name) => `🔑 ${name} is the host now.`,
});

export const seats = (rules: Rules): Pack['seats'] => ({
  covered: {
    left: (name) => `🤖 ${name} has left the game.`,
    left_group: (name) => `🤖 ${name} has left the group.`,
    blocked: (name) => `🤖 I can no longer reach ${name} in private.`,
    missed_deadlines: (name) =>
      `🤖 ${name} has missed ${rules.missedDeadlinesToCover} deadlines in a row.`,
  },
  coverRule:
    'A stand-in plays the seat, with the same role, and leaves its investigation alone. Its player can take it back, and the host can give it to someone new.',
  yourSeatCovered: '🤖 A stand-in is playing your seat. You can take it back whenever you like.',
  yourSeatWasCovered: '🤖 A stand-in took over your seat.',
  takeBack: '↩️ Take the seat back',
  offer: '🎁 Give the seat away',
  reclaimed: (name) => `↩️ ${name} is back at the table.`,
  whichSeat: "🎁 Which stand-in's seat shall I offer the group?",
  offered: (name) =>
    `🎁 The seat of ${name} is free, role and all. The first to tap gets it, unless they have already been in this game.`,
  offerOver: (name) => `🎁 The seat of ${name} is no longer free.`,
  take: '🙋 Take the seat',
  handedOver: (name, former) => `🤝 ${name} takes over from ${former}.`,
  lost: 'Your seat has gone to someone else. What you know about this game, you keep to yourself.',
  catchUp: 'Here is where things stand. /rules explains the game.',
});

export const settings: Pack['settings'] = {
  title: '⚙️ <b>Group settings</b>',
  language: (name) => `Language: <b>${name}</b>`,
  pace: (name) => `Pace: <b>${name}</b>`,
  day: (name, hours) => `A classic day: <b>${name}</b> (${hours})`,
  roundLength: (duration) => `A quick round: <b>${duration}</b>`,
  timeZone: (zone) => `Time zone: <b>${zone}</b>`,
  callOuts: (allowed) =>
    `Guzman may call people out in the group: <b>${allowed ? 'yes' : 'no'}</b>`,
  note: "The latest host and the group's admins can change these. Changes apply at once, also to a table that has not started.",
  noteDuringGame:
    "The host and the group's admins can change these. Changes apply from the next game.",
  runningKeeps: 'The game that is on keeps:',
  callOutsOn: 'Call-outs: on',
  callOutsOff: 'Call-outs: off',
  zones: '🌍 Change time zone',
  askZone:
    '🌍 Which time zone should the game day follow? If yours is missing, type it, as in <code>/settings Asia/Tokyo</code>.',
  back: '‹ Back',
};
