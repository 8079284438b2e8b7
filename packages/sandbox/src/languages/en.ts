import type { SandboxPack } from './pack.ts';

export const en: SandboxPack = {
  groupTitle: 'The Friday Crew',
  openingCommand: '/newgame quick',
  lastChance: /last chance/i,
  roles: { akta: 'Loyal', golare: 'Snitch', hogra_hand: 'Right Hand' },
  cues: {
    accusing: /snitch|liar|lying|suspic|\b(sus|rat|cop)\b/i,
    askingWho: /\bwho\b/i,
    greeting: /^(yo|hi|hey|hello)(?!\p{L})/iu,
  },
};
