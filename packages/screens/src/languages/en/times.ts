import type { Pack } from '../sv/index.ts';

export const times: Pack['times'] = {
  title: 'Times and Ready',
  klar: 'Once a crew is approved, between rounds and in the Last Chance, the group has a <b>Ready</b> button. When everybody has tapped it we move on at once. Otherwise these times hold, for the day that you have chosen in /settings.',
  day: (name, brief) => `<b>Classic, ${name}</b> (${brief})`,
  firstAttempt: (team, vote) => `A crew by ${team}, votes until ${vote}.`,
  laterAttempts: (teams, votes) => `Further attempts: crews by ${teams}, votes until ${votes}.`,
  job: (day) =>
    `Secure or Snitch by ${day.actionsDue}, but at least ${day.leastActionMinutes} min after the approval. The result at ${day.until}.
The Last Chance gets ${day.lastChanceMinutes} min of the game day.`,
  stepADate: (day) =>
    `Every step gets a whole evening and ends at ${day.until}. The result follows soon after the crew's choice.`,
  quick: '<b>Quick</b> presses a day into minutes. You choose how many in /settings.',
};
