import type { Rules } from '@golare/game';
import type { Pack } from '../sv/index.ts';

export const status = (rules: Rules): Pack['status'] => ({
  title: (round) => `📌 <b>Golare: job ${round} of at most ${rules.maxRounds}</b>`,
  lobby: (seats) =>
    `🕶 A game is open, with ${seats} at the table. Tap Join in the group, and the host starts once there are at least ${rules.minSeats} of you.`,
  over: '📌 <b>Golare: the game is over.</b>',
  paused: '⏸ The game is paused. The host or an admin can send /resume.',
  closing: '🛑 The game is about to end, unless someone taps Undo in the group.',
  steps: {
    nomination: (time) => `A crew is due by ${time}.`,
    vote: (time) => `Voting is open until ${time}.`,
    actions: (time) => `The crew is out, choosing in secret until ${time}.`,
    reveal: (time) => `The result is due ${time}.`,
    interlude: (time) => `The next job starts ${time}.`,
    last_chance: (time) => `The Last Chance is open in private until ${time}.`,
  },
  awaited: (names) => `Waiting for: ${names}`,
  table: (names) => `Seat order: ${names}`,
  host: (name) => `Host: ${name}`,
  kaos: 'chaos',
  golade: (count) => `${count} snitched`,
  owes: {
    team: '👉 You are to pick a crew in the group.',
    vote: '👉 You are to vote in the group.',
    action: '👉 You are to choose Secure or Snitch here.',
    guess: '👉 You are to answer the Last Chance here.',
  },
  owesNothing: 'I am not waiting for anything from you right now.',
  left: (left) =>
    `Left this round: ${left.relay} /whisper and ${left.watch} /watch. Left in the game: ${left.investigate} /investigate.`,
  notesLeft: (left) => `Left in the game: ${left} /whisper.`,
  whichGame: 'You sit at several tables. Which one is this about?',
});
