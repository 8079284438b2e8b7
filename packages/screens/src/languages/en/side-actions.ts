import type { Rules } from '@golare/game';
import { percent } from '../percent.ts';
import type { Pack } from '../sv/index.ts';

export const relay = (rules: Rules): Pack['relay'] => ({
  ask: (left) =>
    `✉️ Who gets the note? I won't say who it is from. You have ${left} left this round.`,
  toGroup: '📣 The whole group',
  group: 'the group',
  write: (recipient) =>
    `✉️ Write the note to ${recipient} as your next message. At most ${rules.relayMaxLength} characters, with no links or commands.`,
  lapses: (minutes) =>
    `If you use another command or button first, or take more than ${minutes} minutes, I throw the note away.`,
  sendsAtOnce: (minutes) =>
    `What you wrote goes as soon as you pick. If you use another command or button first, or take more than ${minutes} minutes, I throw the note away.`,
  kept: (minutes) =>
    `The game is paused, so the note was not sent. I'll remember who it is for another ${minutes} minutes: send it again once the game is back on.`,
  drop: 'Never mind',
  ended: {
    sent: '✉️ I have taken the note.',
    dropped: 'I ate the note. Nobody got it.',
    lapsed: 'The note was never finished, so I threw it away. Start over with /whisper.',
    over: 'This note is over and done with, and cannot be changed.',
  },
  returned: (left) =>
    `✉️ Your note could not be delivered, so it does not count. You have ${left} left this round.`,
  sent: (recipient, left) =>
    `✉️ The note is on its way to ${recipient}. You have ${left} left this round.`,
  frameTop: '✉️ <b>Anonymous note</b> from someone at the table:',
  frameBottom: "<i>A player's words, not mine. It may be a flat lie.</i>",
});

export const partnerNote: Pack['partnerNote'] = {
  button: '🐀 My partners',
  partners: 'your partners',
  about:
    '<b>Your partners</b> are those you know to be snitching with you. They alone see your name on a note. If you have none, or stand-ins play them, nobody reads it. It counts all the same, and I give everyone the same answer.',
  sent: (left) =>
    `✉️ If you have partners, the note is on its way to them. You have ${left} left this round.`,
  hint: 'You can write to each other: pick My partners in /whisper.',
  frameTop: (name) => `🐀 <b>Note from your partner</b> ${name}:`,
  frameBottom: '<i>The sender cannot be faked. Answer with /whisper to My partners.</i>',
};

export const watch: Pack['watch'] = {
  ask: '👀 Who on the crew do you want to tail? You get a clue once their time is up, but they may notice that someone is looking.',
  placed: (name) => `👀 You are tailing ${name}. The clue comes when the crew's time is up.`,
  sightings: {
    sakra: [
      'kept both hands on the wheel and the phone in a pocket',
      'swore at a police car, from the heart',
      'wiped every handle, twice',
      'carried the heaviest bag and never looked back',
      'stood guard in the pouring rain',
    ],
    gola: [
      'slipped round a corner, and something flashed blue',
      'rang “Nan” and gave the address very clearly',
      'spent a long time tying a shoe beside a grey van',
      'had a quiet word with a coat collar',
      'ducked before the sirens started',
    ],
  },
  clue: (round, seen, choice) => `👀 Job ${round}: ${seen}. It looked like <b>${choice}</b>.`,
  caveat: (accuracy) => `It was dark: a clue is right ${percent(accuracy)}% of the time.`,
  noticed: "👀 Somebody tailed you on the job. Who? I'm not saying while the game is on.",
};

export const investigation: Pack['investigation'] = {
  ask: '🔎 Who shall I check up on? You may ask only once a game, and the group hears that someone asked.',
  golare: (name) => `🔎 My sources say that ${name} <b>is a Snitch</b>.`,
  loyal: (name) => `🔎 My sources say that ${name} <b>is not a Snitch</b>.`,
  caveat: (accuracy) =>
    `The answer is always true for the Right Hand, and ${percent(accuracy)}% of the time for everyone else.`,
  disguise: 'But a Chameleon is in play, and looks clean even to a true investigation.',
  asked: (count) =>
    `🔎 ${count === 1 ? 'Someone has' : `${count} of you have`} used their investigation this round, to ask me whether a player is a Snitch. Who asked, and about whom, stays with me while the game is on.`,
};
