import type { Pack } from '../sv/index.ts';

export const nicknames: Pack['nicknames'] = {
  offer:
    "Do they call you something else in the chat? Send, say, /nickname Charlie, and I'll know who they mean. You don't have to.",
  none: (group) => `🏷 In ${group} you have given me no nickname.`,
  known: (group, names) => `🏷 In ${group} I also know you as ${names}.`,
  howTo: (most) =>
    `Send /nickname followed by what the others call you, and I'll know when they talk about you. You may have ${most}, with commas between, and new ones replace the old.`,
  clear: '🧹 Forget my nicknames',
  unchanged: (group) => `🏷 In ${group} I have changed nothing.`,
  notListening:
    'I am not listening to you there, so I keep no nicknames. You can change that with /privacy.',
  tooMany: (most) => `I only keep track of ${most} nicknames. Pick the most common ones.`,
  tooShort: (name, least) => `${name} is too short. A nickname has at least ${least} characters.`,
  tooLong: (most) => `That is too long. A nickname has at most ${most} characters.`,
  notAName: (name) =>
    `${name} does not look like a name. Write one or two words that start with a letter.`,
  gameWord: (name) =>
    `${name} is a word in the game, so I would think that everyone talks about you. Pick another.`,
  ordinaryWord: (name) =>
    `${name} is an everyday word, so I would hear your name everywhere. Pick another.`,
  taken: (name, holder) => `${name} already means ${holder} at that table. Pick another.`,
};
