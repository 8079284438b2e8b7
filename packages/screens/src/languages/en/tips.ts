import type { Pack } from '../sv/index.ts';

export const tip: Pack['tip'] = {
  ask: '🗣 Who do you want to tip me off about? You get one tip a round. I may pass it on, in my own words, but never with your name.',
  whatAbout: (name) => `🗣 What about ${name}?`,
  opinions: { suspect: '🐀 Something is off', trusted: '🤝 Can be trusted' },
  back: '↩️ Someone else',
  given: {
    suspect: (name) => `🗣 You have tipped me off that something is off about ${name}.`,
    trusted: (name) => `🗣 You have tipped me off that ${name} can be trusted.`,
  },
  formerPlayer: 'a former player',
  spent: 'What I do with it is my business. You get another tip next round.',
};
