import type { Rules } from '@golare/game';
import type { Pack } from '../sv/index.ts';

export const lastChance: Pack['lastChance'] = {
  title: '🎯 <b>Last Chance</b>',
  stakes: {
    aina: 'The Gang has the points, but the Snitches get one guess. If they name the Right Hand, the loyal player whose investigation is always true, they steal the game.',
    ligan:
      'The Cops have the points, but the loyal get one guess. If they name every Snitch, they steal the game. Every loyal player who answers must mark the same names, so agree here first.',
  },
  call: (by) =>
    `Everyone gets the same buttons in private, so nobody is given away. Only the guessing side's answers count. Answer ${by}.`,
  askOne: (by) =>
    `Who is the Right Hand? Tap a name ${by}. There is no undoing it, and only the Snitches' answers count.`,
  askMany: {
    aina: (count, by) =>
      `Who is the Right Hand? Mark ${count} and tap Confirm ${by}. One right name is enough, and only the Snitch's answer counts.`,
    ligan: (count, by) =>
      `Who are the Snitches? Mark ${count} and tap Confirm ${by}. Only loyal players' answers count, and they must all match.`,
  },
  answered: (names) => `Your answer: ${names}. The result comes in the group.`,
  closed: 'The answers are in. The result comes in the group.',
};

export const showdown: Pack['showdown'] = {
  opens: {
    aina: 'The Gang has the points, but now both sides get a guess.',
    ligan: 'The Cops have the points, but now both sides get a guess.',
  },
  tasks: {
    ligan: (count) =>
      `• <b>The loyal:</b> which ${count} are Snitches? All must be right. The Right Hand's answer does not count.`,
    ainaFirst:
      '• <b>Snitches:</b> who is the Right Hand? Only the name that you mark first counts.',
    ainaAny: (count) =>
      `• <b>Snitches:</b> who is the Right Hand? One right name out of ${count} is enough.`,
  },
  stakes: {
    aina: 'If only one side is right, it takes the game. If both are, it goes to the Cops, and if neither is, the points stand.',
    ligan:
      'If only the Snitches are right, they steal the game. Otherwise the Gang keeps it, even if both are right.',
  },
  call: (by) =>
    `Each side's most-marked names count, so talk it over. Everyone gets the same buttons in private. Answer ${by}.`,
  ask: (count, by) => `Mark ${count} and tap Confirm ${by}. There is no undoing it.`,
  marked: (names) => `Marked, in order: ${names}`,
  named: {
    aina: (names) => `The Snitches named ${names}.`,
    ligan: (names) => `The loyal named ${names}.`,
  },
  noAnswer: {
    aina: 'The Snitches gave no answer.',
    ligan: 'The loyal gave no answer that counts.',
  },
  right: 'Right!',
  wrong: 'Wrong.',
  verdict: { turned: 'The game turns!', held: 'The points stand.' },
  bothRight: {
    turned: 'Both were right, and the Cops have points enough: the game turns!',
    held: 'Both were right, so the points stand.',
  },
};

export const ending = (rules: Rules): Pack['ending'] => ({
  winner: { ligan: 'The Gang wins', aina: 'The Cops win' },
  prose: {
    ligan:
      'The money is counted and the law is still out in the rain. I never doubted you. Hardly ever.',
    aina: 'Blue lights in every window. I knew it, I said it, and still I bought you all dinner.',
  },
  guessers: { aina: 'the Snitches', ligan: 'the loyal' },
  hit: (guessers, names) => `Last Chance: ${guessers} named ${names}. Right, and the game turns!`,
  miss: (guessers, names) => `Last Chance: ${guessers} named ${names}. Wrong.`,
  noGuess: (guessers) => `Last Chance: ${guessers} never agreed on a guess.`,
  stopped: {
    cancelled: '🛑 <b>The game is cancelled.</b>',
    stopped: '🛑 <b>The game is over:</b> whoever runs the bot has ended it.',
    abandoned: '🛑 <b>The game is over:</b> I am no longer in the group.',
    idle: `🛑 <b>The table is closed:</b> nothing has happened for ${rules.lobbyIdleHours} hours.`,
    deserted: '🛑 <b>The game is over:</b> there is no human left at the table.',
    pause_expired: `🛑 <b>The game is over:</b> it has been paused for ${rules.maxPauseDays} days.`,
  },
  again: '/newgame opens another.',
  roles: {
    akta: (names) => `🤝 Cards on the table. <b>Loyal</b> all the way: ${names}.`,
    hogra_hand: (names) => `🧤 My <b>Right Hand</b>: ${names}.`,
    livvakt: (names) => `🛡 The <b>Bodyguard</b>, always one step behind: ${names}.`,
    kameleont: (names) =>
      `🦎 So clean on the outside. A Snitch, and the <b>Chameleon</b>: ${names}.`,
    mullvad: (names) => `🕳 Not even their own knew. A Snitch, and the <b>Mole</b>: ${names}.`,
    golare: (names) => `🐀 And now the part that hurts. Playing the <b>Snitch</b>: ${names}.`,
  },
  deed: (names, round) => `🚨 Snitched on job ${round}: ${names}`,
  golade: (names) => `Snitched: ${names}`,
  erased: 'What I kept of your chat, I have burnt.',
  rematch: '🔁 Rematch',
});

export const recap: Pack['recap'] = {
  title: "Guzman's file",
  stopped: 'Game called off',
  wonBy: { ligan: 'The game went to the Gang', aina: 'The game went to the Cops' },
  hit: 'Last Chance turned the game',
  blocked: 'Both were right in the Last Chance',
  miss: 'Last Chance missed',
  held: 'The points stood in the Last Chance',
  noGuess: 'No guess in the Last Chance',
  outcomes: { success: 'Success', fail: 'Busted', kaos_fail: 'Chaos', unfinished: 'Unfinished' },
  legend: {
    capo: 'Capo',
    team: 'On the crew',
    golade: 'Snitched',
    ja: 'Voted yes',
    nej: 'Voted no',
    failedAttempt: 'Failed attempt',
    standIn: 'stand-in',
  },
};
