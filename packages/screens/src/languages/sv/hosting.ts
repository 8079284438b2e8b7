import type { Rules } from '@golare/game';

export const hosting = (rules: Rules) => ({
  added:
    '🕶 Guzman här. Jag leder <b>Golare</b>, ett bluffspel där några av er pratar med polisen. /regler förklarar resten.',
  needsAdmin:
    'Jag måste vara admin för att höra vad ni säger. Öppna gruppens info, välj Administratörer och lägg till mig, gärna med rätt att fästa meddelanden. Skriv sedan /nyttspel.',
  muted:
    '🔇 Jag får inte skriva i gruppen där du skrev /nyttspel. Be en admin där göra mig till admin, och skriv det sedan igen.',
  readyToPlay: '🕶 Nu hör jag allt. Skriv /nyttspel när ni vill spela.',
  demoted:
    '🙉 Jag är inte admin längre, så jag hör inte chatten. Spelet går vidare, och ingen får skulden för tystnad som jag inte kunde höra. Gör mig till admin igen, så lyssnar jag.',
  hearingAgain: '👂 Jag är admin igen och hör chatten. Fortsätt som om jag inte var här.',
  paused: `⏸ <b>Spelet är pausat</b> och klockan står still. Värden eller en admin skriver /fortsatt inom ${rules.maxPauseDays} dagar.`,
  resumed: '▶️ <b>Spelet är igång igen.</b>',
  closing: {
    cancelled: (seconds: number) =>
      `🛑 <b>Spelet avbryts om ${seconds} s</b>, och då visar jag rollerna. Klockan står still, och värden eller en admin kan ångra.`,
    deserted: (seconds: number) =>
      `🛑 <b>Bordet är tomt, så spelet tar slut om ${seconds} s</b>, och då visar jag rollerna. Klockan står still, och den som har lämnat kan ångra sig.`,
  },
  wasClosing: { cancelled: '🛑 Någon bad mig avbryta spelet.', deserted: '🛑 Bordet blev tomt.' },
  undo: '↩️ Ångra',
  newHost: (name: string) => `🔑 ${name} är värd nu.`,
});

export const seats = (rules: Rules) => ({
  covered: {
    left: (name: string) => `🤖 ${name} har lämnat spelet.`,
    left_group: (name: string) => `🤖 ${name} har lämnat gruppen.`,
    blocked: (name: string) => `🤖 Jag når inte ${name} privat längre.`,
    missed_deadlines: (name: string) =>
      `🤖 ${name} har missat ${rules.missedDeadlinesToCover} deadlines i rad.`,
  },
  coverRule:
    'En inhoppare spelar platsen, med samma roll, och rör inte dess Spaning. Spelaren kan ta tillbaka den, och värden kan ge den till någon ny.',
  yourSeatCovered: '🤖 En inhoppare spelar din plats nu. Du kan ta tillbaka den när du vill.',
  yourSeatWasCovered: '🤖 En inhoppare tog över din plats.',
  takeBack: '↩️ Ta tillbaka platsen',
  offer: '🎁 Ge bort platsen',
  reclaimed: (name: string) => `↩️ ${name} är tillbaka på sin plats.`,
  whichSeat: '🎁 Vilken inhoppares plats ska jag erbjuda gruppen?',
  offered: (name: string) =>
    `🎁 Platsen efter ${name} är ledig, med roll och allt. Den som trycker först får den, men bara om hen inte redan har varit med i det här spelet.`,
  offerOver: (name: string) => `🎁 Platsen efter ${name} är inte ledig längre.`,
  take: '🙋 Ta platsen',
  handedOver: (name: string, former: string) => `🤝 ${name} tar över platsen efter ${former}.`,
  lost: 'Din plats har gått till någon annan. Det du vet om spelet behåller du för dig själv.',
  catchUp: 'Så här ligger det till. /regler förklarar spelet.',
});

export const settings = {
  title: '⚙️ <b>Gruppens inställningar</b>',
  language: (name: string) => `Språk: <b>${name}</b>`,
  pace: (name: string) => `Tempo: <b>${name}</b>`,
  day: (name: string, hours: string) => `Speldag i klassisk: <b>${name}</b> (${hours})`,
  roundLength: (duration: string) => `Runda i snabb: <b>${duration}</b>`,
  timeZone: (zone: string) => `Tidszon: <b>${zone}</b>`,
  callOuts: (allowed: boolean) =>
    `Guzman får peka ut folk i gruppen: <b>${allowed ? 'ja' : 'nej'}</b>`,
  note: 'Den senaste värden och gruppens admins kan ändra. Ändringar gäller direkt, även vid ett bord som inte har startat.',
  noteDuringGame: 'Värden och gruppens admins kan ändra. Ändringar gäller från nästa spel.',
  runningKeeps: 'Spelet som pågår behåller:',
  callOutsOn: 'Peka ut: på',
  callOutsOff: 'Peka ut: av',
  zones: '🌍 Byt tidszon',
  askZone:
    '🌍 Vilken tidszon ska speldagen följa? Saknas er skriver du den själv, till exempel <code>/installningar Asia/Tokyo</code>.',
  back: '‹ Tillbaka',
};
