import type { Rules } from '@golare/game';

export const mission = {
  title: (round: number) => `💼 <b>Stöt ${round}</b>`,
  prose: [
    'Ett lager i hamnen, en vakt som sover och en skåpbil som nästan startar. Enkelt, om alla håller tyst.',
    'En värdetransport tar fel avfart i kväll. Det har jag ordnat. Resten ordnar ni.',
    'Guldsmeden i centrum har bytt lås men inte kod. In, ut, inga selfies.',
    'Det står ett kassaskåp på travbanan och känner sig ensamt. Hämta hem det.',
    'Bankvalvet. Allt vi har gjort har lett hit, och jag har inte sovit på en vecka.',
  ],
  needs: (size: number) => `Jag behöver ett lag på <b>${size}</b>.`,
};

export const picker = (rules: Rules) => ({
  title: (round: number, attempt: number) =>
    `👥 <b>Stöt ${round}, försök ${attempt} av ${rules.attemptsPerRound}</b>`,
  after: { rejected: 'Förra laget röstades ner.', timed_out: 'Inget lag kom i tid förra gången.' },
  capo: (name: string) => `Capo: ${name}`,
  ask: (size: number, by: string) => `Välj ${size} spelare och tryck Bekräfta ${by}.`,
  count: (picked: number, size: number) => `Valda: ${picked} av ${size}`,
  lastAttempt: '⚠️ Sista försöket. Går inte det här igenom blir det kaos, och Aina får poängen.',
  timedOut: '⌛ Tiden gick ut utan något lag.',
  calledOff: 'Spelet tog slut innan det här blev klart.',
});

export const ballot = (rules: Rules) => ({
  title: (round: number, attempt: number) =>
    `🗳 <b>Omröstning om stöt ${round}, försök ${attempt}</b>`,
  standInLines: [
    'Jag har räknat på det. De här håller.',
    'Inget personligt. Jag går på magkänsla, fast utan mage.',
    'Lita på mig. Jag blinkar aldrig.',
    'Det här laget eller inget. Okej, eller nästa.',
    'Jag har sett hur ni röstar. Därför de här.',
    'Snabbt in, snabbt ut, inga frågor.',
    'Går det här snett vet jag var jag ska leta.',
  ],
  ask: (by: string) => `Litar du på dem? Rösta ${by}. Du kan ändra dig tills alla har röstat.`,
  voted: (count: number, seats: number, names: string) =>
    `Har röstat (${count} av ${seats}): ${names}`,
  abstained: (names: string) => `Röstade inte: ${names}`,
  approved: '✅ <b>Laget är godkänt.</b> De får sina order privat.',
  rejected: '❌ <b>Laget röstades ner.</b>',
  tie: 'Oavgjort räcker inte: ett lag behöver fler JA än NEJ.',
  tooFewJa: `Ett lag behöver minst ${rules.minJaVotes} JA.`,
});

export const action = {
  title: (round: number) => `🤫 <b>Du är med på stöt ${round}</b>`,
  ask: (by: string) =>
    `Säkrar du stöten, eller golar du till Aina? Välj ${by}, och välj noga: det går inte att ångra.`,
  rule: 'Svarar du inte blir det Säkra. En lojal spelares Gola räknas också som Säkra.',
  chosen: (choice: string) => `Valet är gjort: <b>${choice}</b>. Resultatet kommer i gruppen.`,
  closed: 'Det går inte att välja längre.',
};

export const ready = {
  button: '👍 Klar',
  ask: {
    job: '⏩ Tryck Klar när du har pratat och skuggat färdigt. När alla har gjort det kommer resultatet direkt.',
    interlude: '⏩ Redo för nästa stöt? När alla har tryckt Klar börjar den direkt.',
    last_chance:
      '⏩ Tryck Klar när du har svarat, eller om du avstår. När alla är färdiga avgörs spelet direkt.',
  },
  tapped: (count: number, seats: number, names: string) => `Klara (${count} av ${seats}): ${names}`,
  over: '⏩ Väntan är över.',
};

export const reminders = {
  group: {
    nomination: (names: string, by: string) => `⏰ ${names}, jag väntar. Välj ett lag ${by}.`,
    vote: (names: string, by: string) => `⏰ ${names}, jag väntar. Rösta ${by}.`,
  },
  seat: {
    nomination: (by: string) => `⏰ Det är du som väljer lag. Gör det i gruppen ${by}.`,
    vote: (by: string) => `⏰ Du har inte röstat. Gör det i gruppen ${by}.`,
    actions: (by: string) => `⏰ Stöten väntar på dig. Använd knapparna här ovanför ${by}.`,
    last_chance: (by: string) => `⏰ Sista Chansen: svara med knapparna här ovanför ${by}.`,
  },
  absence: (missed: number) =>
    `⚠️ Du har missat ${missed} deadlines i rad. En till, så sätter jag en inhoppare på din plats. Rösta nästa gång, så glömmer vi det här.`,
  backAgain: '🕶 Jag var tvungen att ligga lågt ett tag. Nu är jag tillbaka, och ni får mer tid.',
};

export const reveal = (rules: Rules) => ({
  title: {
    success: (round: number) => `✅ <b>Stöt ${round} lyckades</b>`,
    fail: (round: number) => `🚨 <b>Stöt ${round} misslyckades</b>`,
    kaos_fail: (round: number) => `💥 <b>Kaos! Stöt ${round} blev aldrig av</b>`,
  },
  prose: {
    success: 'In, ut och inte ett blåljus. Det gick nästan för lätt, och det gillar jag inte.',
    fail: 'Aina stod redan där, med kaffe och allt. Någon har pratat.',
    kaos_fail: 'Ni bråkade om vem som skulle sitta fram tills solen gick upp. Aina skrattar än.',
  },
  golade: (count: number) => (count === 0 ? 'Ingen golade.' : `<b>${count}</b> i laget golade.`),
  kaos: `${rules.attemptsPerRound} försök utan ett godkänt lag ger Aina poängen.`,
});
