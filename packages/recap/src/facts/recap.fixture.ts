import type { Recap, RecapRound, RecapSeat, RecapWords } from './recap.ts';

const SWEDISH: RecapWords = {
  title: 'Guzmans hemliga akt',
  winner: 'Ligan vinner',
  subtitle: 'Sista Chansen: Golare pekade ut Ali. Fel person.',
  sides: { ligan: 'Ligan', aina: 'Aina' },
  roles: { akta: 'Äkta', golare: 'Golare', hogra_hand: 'Högra Hand' },
  outcomes: { success: 'Lyckad', fail: 'Golad', kaos_fail: 'Kaos', unfinished: 'Avbruten' },
  legend: {
    capo: 'Capo',
    team: 'I teamet',
    golade: 'Golade',
    ja: 'Ja',
    nej: 'Nej',
    failedAttempt: 'Misslyckat försök',
    standIn: 'inhoppare',
  },
};

const ENGLISH: RecapWords = {
  title: "Guzman's file",
  winner: 'Game cancelled',
  subtitle: 'The host called it off.',
  sides: { ligan: 'The Gang', aina: 'The Cops' },
  roles: { akta: 'Loyal', golare: 'Snitch', hogra_hand: 'Right Hand' },
  outcomes: { success: 'Success', fail: 'Busted', kaos_fail: 'Chaos', unfinished: 'Unfinished' },
  legend: {
    capo: 'Capo',
    team: 'On the team',
    golade: 'Snitched',
    ja: 'Yes',
    nej: 'No',
    failedAttempt: 'Failed attempt',
    standIn: 'stand-in',
  },
};

export function seat(name: string, role: RecapSeat['role'] = 'akta', standIn = false): RecapSeat {
  return { name, role, standIn };
}

/** `ballot` has a character for each seat: j, n, or a dash for no vote. */
type Played = Pick<RecapRound, 'outcome' | 'capo' | 'team'> &
  Partial<RecapRound> & { ballot: string };

function rounds(word: string, played: Played[]): RecapRound[] {
  return played.map(({ ballot, ...round }, index) => ({
    heading: `${word} ${index + 1}`,
    votes: [...ballot].map((vote) => (vote === 'j' ? 'ja' : vote === 'n' ? 'nej' : 'none')),
    failedAttempts: 0,
    golade: [],
    ...round,
  }));
}

export const FOUR_SEATS: Recap = {
  version: 1,
  words: SWEDISH,
  winner: 'ligan',
  score: { ligan: 3, aina: 1 },
  seats: [
    seat('Lisa <3', 'hogra_hand'),
    seat('Ali'),
    seat('Åsa 🔥', 'golare'),
    seat('A&B', 'akta', true),
  ],
  rounds: rounds('Stöt', [
    { outcome: 'success', capo: 0, team: [0, 1, 2], ballot: 'jjjj' },
    { outcome: 'fail', capo: 1, team: [1, 2, 3], ballot: 'njjj', golade: [2] },
    { outcome: 'success', capo: 3, team: [0, 1, 3], ballot: 'jjnj', failedAttempts: 1 },
    { outcome: 'success', capo: 0, team: [0, 1, 3], ballot: 'j-nj' },
  ]),
};

export const TEN_SEATS: Recap = {
  version: 1,
  words: {
    ...SWEDISH,
    winner: 'Aina vinner',
    subtitle:
      'Sista Chansen: Ligan pekade ut Lisa <3, </b> och Ελένη Дмитриева, men bara en av dem var Golare.',
  },
  winner: 'aina',
  score: { ligan: 2, aina: 3 },
  seats: [
    seat('Lisa <3'),
    seat('A&B'),
    seat('</b>', 'golare'),
    seat('.*(', 'hogra_hand', true),
    seat('محمد عبد الله'),
    seat('😎🔥👨‍👩‍👧‍👦🇸🇪❤️👍🏽🐀💰'.repeat(8), 'golare'),
    seat('Maximiliana Wolfeschlegelsteinhausen-Bergerdorff'),
    seat('שרה כהן (2)', 'golare'),
    seat('Ελένη Дмитриева'),
    seat('𝓢𝓪𝓻𝓪 李明', 'akta', true),
  ],
  rounds: rounds('Stöt', [
    { outcome: 'success', capo: 0, team: [0, 1, 4], ballot: 'jjnjjnjjjj' },
    {
      outcome: 'fail',
      capo: 2,
      team: [2, 3, 6],
      ballot: 'njjjnjjj-n',
      golade: [2],
      failedAttempts: 1,
    },
    { outcome: 'kaos_fail', capo: 5, team: [5, 8, 9], ballot: 'nnjnnjnjjn', failedAttempts: 3 },
    { outcome: 'success', capo: 6, team: [0, 1, 4, 6], ballot: 'jjnjjnjnj-' },
    {
      outcome: 'fail',
      capo: 9,
      team: [0, 5, 7, 9],
      ballot: 'jnjnjjnjnj',
      golade: [5, 7],
      failedAttempts: 2,
    },
  ]),
};

export const CANCELLED: Recap = {
  version: 1,
  words: ENGLISH,
  winner: null,
  score: { ligan: 1, aina: 0 },
  seats: [
    seat('__proto__'),
    seat('\u3164', 'golare'),
    seat('Nguyễn Łukasz', 'hogra_hand'),
    seat('Sara'),
    seat('Sara', 'golare', true),
  ],
  rounds: rounds('Job', [
    { outcome: 'success', capo: 2, team: [2, 3], ballot: 'jnjjj' },
    { outcome: 'unfinished', capo: 4, team: [], ballot: '', failedAttempts: 1 },
  ]),
};
