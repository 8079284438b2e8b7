import type { SandboxPack } from './pack.ts';

export const en: SandboxPack = {
  groupTitle: 'The Friday Crew',
  openingCommand: '/newgame quick',
  lastChance: /last chance/i,
  opening: /^\P{L}*The game has begun/u,
  debrief: /^\P{L}*Time I came clean/u,
  partnerNote: /^\P{L}*Note from your partner/u,
  roles: { akta: 'Loyal', golare: 'Snitch', hogra_hand: 'Right Hand' },
  cues: {
    askingWho: /\bwho\b/i,
    greeting: /^(yo|hi|hey|hello)(?!\p{L})/iu,
  },
};
