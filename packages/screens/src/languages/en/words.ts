import type { Pack } from '../sv/index.ts';

export const words: Pack['words'] = {
  languageName: 'English',
  locale: 'en-GB',
  roles: {
    akta: 'Loyal',
    golare: 'Snitch',
    hogra_hand: 'Right Hand',
    kameleont: 'Chameleon',
    mullvad: 'Mole',
    livvakt: 'Bodyguard',
  },
  sides: { ligan: 'The Gang', aina: 'The Cops' },
  paces: { klassisk: 'classic', snabb: 'quick' },
  days: { daytime: 'daytime', evening: 'evenings', slow: 'slow' },
  dayInBrief: ({ from, until, stepsTakeADate }) =>
    `${stepsTakeADate ? 'one step an evening' : 'one round a day'}, ${from}–${until}`,
  choices: { sakra: 'Secure', gola: 'Snitch' },
  votes: { ja: 'YES', nej: 'NO' },
  confirm: 'Confirm',
  nobody: 'nobody',
  whilePaused: 'once the pause is over',
  by: (time) => `by ${time}`,
  job: (round) => `Job ${round}`,
  team: (names) => `The crew: ${names}`,
  youPicked: (name) => `You picked ${name}.`,
  pickedBy: (name) => `Picked by ${name}`,
  score: ({ ligan, aina }) => `Score: <b>Gang ${ligan} – ${aina} Cops</b>`,
};
