import type { SandboxPack } from './pack.ts';

export const sv: SandboxPack = {
  groupTitle: 'Fredagsgänget',
  openingCommand: '/nyttspel snabb',
  lastChance: /sista chansen/i,
  opening: /^\P{L}*Spelet har börjat/u,
  debrief: /^\P{L}*Nu kan jag väl erkänna/u,
  partnerNote: /^\P{L}*Lapp från din kumpan/u,
  roles: { akta: 'Äkta', golare: 'Golare', hogra_hand: 'Högra Hand' },
  cues: {
    askingWho: /\b(vem|vilka)\b/i,
    greeting: /^(hej|tja|tjena|hallå)(?!\p{L})/iu,
  },
};
