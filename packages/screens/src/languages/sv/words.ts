import type { ClockTimes, Score } from '@golare/game';

export const words = {
  languageName: 'Svenska',
  locale: 'sv-SE',
  roles: {
    akta: 'Äkta',
    golare: 'Golare',
    hogra_hand: 'Högra Hand',
    kameleont: 'Kameleont',
    mullvad: 'Mullvad',
    livvakt: 'Livvakt',
  },
  sides: { ligan: 'Ligan', aina: 'Aina' },
  paces: { klassisk: 'klassisk', snabb: 'snabb' },
  days: { daytime: 'dagtid', evening: 'kvällar', slow: 'långsam' },
  dayInBrief: ({ from, until, stepsTakeADate }: ClockTimes) =>
    `${stepsTakeADate ? 'ett steg per kväll' : 'en runda om dagen'}, ${from}–${until}`,
  choices: { sakra: 'Säkra', gola: 'Gola' },
  votes: { ja: 'JA', nej: 'NEJ' },
  confirm: 'Bekräfta',
  nobody: 'ingen',
  whilePaused: 'när pausen är över',
  by: (time: string) => `senast ${time}`,
  job: (round: number) => `Stöt ${round}`,
  team: (names: string) => `Laget: ${names}`,
  youPicked: (name: string) => `Du valde ${name}.`,
  pickedBy: (name: string) => `Valt av ${name}`,
  score: ({ ligan, aina }: Score) => `Ställning: <b>Ligan ${ligan} – ${aina} Aina</b>`,
};
