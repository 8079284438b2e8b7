import type { Score, WinCount } from '@golare/game';

const winsOf = ({ games, wins }: WinCount) =>
  `${wins} ${wins === 1 ? 'seger' : 'segrar'} på ${games} spel`;

export const season = {
  name: (number: number) => `Säsong ${number}`,
  heading: (number: number, games: number) =>
    `📊 <b>Statistik för säsong ${number}</b>, ${games} spel`,
  won: ({ ligan, aina }: Score) => `Segrar: <b>Ligan ${ligan} – ${aina} Aina</b>`,
  winsOf,
  leaders: (names: string, count: WinCount) => `I topp: ${names}, med ${winsOf(count)}.`,
  andOthers: (names: string, others: number) => `${names} och ${others} till`,
  more: (count: number) => `Och ${count} till. Alla ser sitt eget med /statistik privat.`,
  earlier: (number: number) => `/statistik ${number} visar förra säsongen.`,
  empty: (number: number) =>
    `📊 <b>Ingen statistik för säsong ${number} än.</b> Skriv /nyttspel, så öppnar jag ett bord. Ett spel räknas när det har spelats klart och minst två människor var med.`,
  erased: (number: number) => `📊 Från säsong ${number} finns ingen statistik kvar.`,
  unknown: (current: number) =>
    `Den säsongen känner jag inte till. Ni är på säsong ${current}: skriv /statistik, eller /statistik ${current}.`,
  show: '📊 Säsongen',
  startNew: '🏁 Ny säsong',
  askToClose: (number: number) =>
    `🏁 <b>Stänga säsong ${number}?</b> Tabellen börjar om från noll, och den gamla finns kvar under /statistik ${number}. Mitt minne börjar inte om.`,
  close: (number: number) => `Stäng säsong ${number}`,
  keepOpen: 'Låt bli',
  stillOpen: (number: number) => `Säsong ${number} fortsätter.`,
  closed: (number: number) =>
    `🏁 <b>Säsong ${number} är stängd.</b> /statistik ${number} visar sluttabellen.`,
  champions: (names: string, count: WinCount) => `👑 Mästare: ${names}, med ${winsOf(count)}.`,
};

/** The words in the season's picture. */
export const seasonPicture = {
  subtitle: (games: number) => `${games} spel. Jag har fört bok.`,
  wins: 'Segrar',
  games: 'Spel',
  sides: { ligan: 'Ligan', aina: 'Aina' },
  key: 'För varje sida: segrar / spel',
};

export const record = {
  heading: (group: string) => `📊 <b>Din statistik</b> i ${group}`,
  total: (count: WinCount) => `Alla säsonger: ${winsOf(count)}`,
  onSide: {
    ligan: (wins: string) => `🤝 För Ligan: ${wins}`,
    aina: (wins: string) => `🐀 För Aina: ${wins}`,
  },
  partners: {
    best: (names: string, wins: string) => `Bäst ihop med ${names}: ${wins}`,
    worst: (names: string, wins: string) => `Sämst ihop med ${names}: ${wins}`,
  },
  none: '📊 Jag har ingen statistik om dig. Skriv /nyttspel i en grupp och spela klart, med minst en människa till. Med /integritet väljer du om du står med.',
  question: (group: string) =>
    `🗂 <b>Får jag minnas dina resultat</b> i ${group}? Det gäller bara det som hela gruppen ser när ett spel är slut, aldrig chatten. Av det blir /statistik, och gammalt groll som jag tar upp i senare spel.

Svarar du inte glömmer jag varje resultat efter 30 dagar. Står du utanför raderar jag dem direkt. Du kan ändra dig med /integritet.`,
  keep: '🗂 Minns mig',
  stayOut: '🔥 Radera, håll mig utanför',
  kept: (group: string) =>
    `🗂 I ${group} <b>minns jag dina resultat</b> tills du ber mig glömma. Du ändrar dig med /integritet.`,
  stayingOut: (group: string) =>
    `🔥 I ${group} <b>står du utanför statistiken</b>, och jag har inga resultat om dig. Du ändrar dig med /integritet.`,
};
