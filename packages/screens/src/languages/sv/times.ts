import type { ClockTimes } from '@golare/game';

/** The rules' page about deadlines and Klar. */
export const times = {
  title: 'Tider och Klar',
  klar: 'När ett lag är godkänt, mellan rundorna och i Sista Chansen finns knappen <b>Klar</b> i gruppen. När alla har tryckt går vi vidare direkt. Annars gäller tiderna här, för den speldag som ni har valt i /installningar.',
  day: (name: string, brief: string) => `<b>Klassisk, ${name}</b> (${brief})`,
  firstAttempt: (team: string, vote: string) => `Lag senast ${team}, omröstning till ${vote}.`,
  laterAttempts: (teams: string, votes: string) => `Nya försök: lag ${teams}, omröstning ${votes}.`,
  job: (day: ClockTimes) =>
    `Säkra eller Gola senast ${day.actionsDue}, men minst ${day.leastActionMinutes} min efter godkännandet. Resultat ${day.until}.
Sista Chansen får ${day.lastChanceMinutes} min av speldagen.`,
  stepADate: (day: ClockTimes) =>
    `Varje steg får en hel kväll och slutar ${day.until}. Resultatet kommer strax efter lagets val.`,
  quick: '<b>Snabb</b> pressar in en dag på några minuter. Längden väljer ni i /installningar.',
};
