import type { Pack } from '../sv/index.ts';

export const fullReveal: Pack['fullReveal'] = {
  button: '🔎 Who knew what?',
  title: '🔎 <b>Who knew what?</b>',
  legend: 'Every investigation and tail, and what I answered. ✅ was right, ❌ was wrong.',
  nothing: 'Nobody used /investigate or /watch in this game.',
  tipOff: (hograHand, golare) =>
    `🧤 ${hograHand} was the Right Hand, and knew from the start that ${golare} was a Snitch.`,
  checked: (asker, target) => `🔎 ${asker} checked ${target}:`,
  answers: { golare: 'a Snitch', loyal: 'not a Snitch' },
  watched: (watcher, target) => `👀 ${watcher} tailed ${target}:`,
  noClue: 'had no time to see anything',
  staysSecret: '<i>The notes, and what I whispered to others, I take to my grave.</i>',
};
