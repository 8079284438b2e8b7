import type { Rules } from '@golare/game';

export const lastChance = {
  title: '🎯 <b>Sista Chansen</b>',
  stakes: {
    aina: 'Ligan har poängen, men Golarna får en gissning. Pekar de ut Högra Hand, den lojala spelare vars Spaning alltid är sann, stjäl de segern.',
    ligan:
      'Aina har poängen, men de lojala får en gissning. Pekar de ut alla Golare stjäl de segern. Alla lojala som svarar måste markera samma namn, så kom överens här först.',
  },
  call: (by: string) =>
    `Alla får samma knappar privat, så att ingen avslöjas. Bara den gissande sidans svar räknas. Svara ${by}.`,
  askOne: (by: string) =>
    `Vem är Högra Hand? Tryck på ett namn ${by}. Det går inte att ångra, och bara Golarnas svar räknas.`,
  askMany: {
    aina: (count: number, by: string) =>
      `Vem är Högra Hand? Markera ${count} och tryck Bekräfta ${by}. Det räcker att ett namn är rätt, och bara Golarens svar räknas.`,
    ligan: (count: number, by: string) =>
      `Vilka är Golare? Markera ${count} och tryck Bekräfta ${by}. Bara de lojalas svar räknas, och de måste vara likadana.`,
  },
  answered: (names: string) => `Ditt svar: ${names}. Resultatet kommer i gruppen.`,
  closed: 'Svaren är inne. Resultatet kommer i gruppen.',
};

/** Sista Chansen where both sides guess. `opens` is by the side that lost on points. */
export const showdown = {
  opens: {
    aina: 'Ligan har poängen, men nu får båda sidor en gissning.',
    ligan: 'Aina har poängen, men nu får båda sidor en gissning.',
  },
  tasks: {
    ligan: (count: number) =>
      `• <b>Lojala:</b> vilka ${count} är Golare? Alla måste stämma. Högra Hands svar räknas inte.`,
    ainaFirst: '• <b>Golare:</b> vem är Högra Hand? Bara namnet du markerar först räknas.',
    ainaAny: (count: number) =>
      `• <b>Golare:</b> vem är Högra Hand? Det räcker att ett av ${count} namn stämmer.`,
  },
  /** By the side that wins if both are right. */
  stakes: {
    aina: 'Har bara en sida rätt tar den segern. Har båda rätt går den till Aina, och har ingen rätt gäller poängen.',
    ligan:
      'Har bara Golarna rätt stjäl de segern. Annars behåller Ligan den, även om båda har rätt.',
  },
  call: (by: string) =>
    `Varje sidas mest markerade namn gäller, så prata ihop er. Alla får samma knappar privat. Svara ${by}.`,
  ask: (count: number, by: string) =>
    `Markera ${count} och tryck Bekräfta ${by}. Det går inte att ångra.`,
  marked: (names: string) => `Markerade, i ordning: ${names}`,
  named: {
    aina: (names: string) => `Golarna pekade ut ${names}.`,
    ligan: (names: string) => `De lojala pekade ut ${names}.`,
  },
  noAnswer: { aina: 'Golarna svarade inte.', ligan: 'De lojala gav inget svar som räknas.' },
  right: 'Rätt!',
  wrong: 'Fel.',
  verdict: { turned: 'Segern byter sida!', held: 'Poängen gäller.' },
  bothRight: {
    turned: 'Båda hade rätt, och Ainas poäng räcker: segern byter sida!',
    held: 'Båda hade rätt, så poängen gäller.',
  },
};

export const ending = (rules: Rules) => ({
  winner: { ligan: 'Ligan vinner', aina: 'Aina vinner' },
  prose: {
    ligan: 'Pengarna är räknade och Aina står kvar i regnet. Jag tvivlade aldrig. Nästan aldrig.',
    aina: 'Blåljus i varje fönster. Jag visste det, jag sa det, och ändå bjöd jag er på middag.',
  },
  guessers: { aina: 'Golarna', ligan: 'De lojala' },
  hit: (guessers: string, names: string) =>
    `Sista Chansen: ${guessers} pekade ut ${names}. Rätt, och segern byter sida!`,
  miss: (guessers: string, names: string) => `Sista Chansen: ${guessers} pekade ut ${names}. Fel.`,
  noGuess: (guessers: string) => `Sista Chansen: ${guessers} enades aldrig om någon gissning.`,
  stopped: {
    cancelled: '🛑 <b>Spelet är avbrutet.</b>',
    stopped: '🛑 <b>Spelet är slut:</b> den som driver botten har avslutat det.',
    abandoned: '🛑 <b>Spelet är slut:</b> jag är inte kvar i gruppen.',
    idle: `🛑 <b>Bordet är stängt:</b> inget har hänt på ${rules.lobbyIdleHours} timmar.`,
    deserted: '🛑 <b>Spelet är slut:</b> ingen människa sitter kvar vid bordet.',
    pause_expired: `🛑 <b>Spelet är slut:</b> det har varit pausat i ${rules.maxPauseDays} dagar.`,
  },
  again: '/nyttspel öppnar ett nytt.',
  roles: {
    akta: (names: string) => `🤝 Korten på bordet. <b>Äkta</b> hela vägen: ${names}.`,
    hogra_hand: (names: string) => `🧤 Min <b>Högra Hand</b>: ${names}.`,
    livvakt: (names: string) => `🛡 <b>Livvakt</b>, alltid ett steg bakom: ${names}.`,
    kameleont: (names: string) => `🦎 Så ren på ytan. Golare och <b>Kameleont</b>: ${names}.`,
    mullvad: (names: string) => `🕳 Inte ens de egna visste. Golare och <b>Mullvad</b>: ${names}.`,
    golare: (names: string) => `🐀 Och så det som svider. <b>Golare</b>: ${names}.`,
  },
  deed: (names: string, round: number) => `🚨 Golade på stöt ${round}: ${names}`,
  golade: (names: string) => `Golade: ${names}`,
  erased: 'Det jag sparade ur er chatt har jag bränt.',
  rematch: '🔁 Revansch',
});

export const recap = {
  title: 'Guzmans akt',
  stopped: 'Spelet avbröts',
  wonBy: { ligan: 'Segern gick till Ligan', aina: 'Segern gick till Aina' },
  hit: 'Sista Chansen vände spelet',
  blocked: 'Båda hade rätt i Sista Chansen',
  miss: 'Sista Chansen missade',
  held: 'Poängen stod sig i Sista Chansen',
  noGuess: 'Ingen gissning i Sista Chansen',
  outcomes: { success: 'Lyckad', fail: 'Golad', kaos_fail: 'Kaos', unfinished: 'Avbruten' },
  legend: {
    capo: 'Capo',
    team: 'I laget',
    golade: 'Golade',
    ja: 'Röstade ja',
    nej: 'Röstade nej',
    failedAttempt: 'Missat försök',
    standIn: 'inhoppare',
  },
};
