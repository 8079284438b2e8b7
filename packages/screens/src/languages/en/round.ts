import type { Rules } from '@golare/game';
import type { Pack } from '../sv/index.ts';

export const mission: Pack['mission'] = {
  title: (round) => `💼 <b>Job ${round}</b>`,
  prose: [
    'A warehouse at the docks, a sleeping guard and a van that almost starts. Easy, if everyone keeps quiet.',
    'A cash van takes the wrong exit tonight. I have seen to that. You see to the rest.',
    'The jeweller on the high street changed the locks but not the code. In, out, no selfies.',
    'There is a safe at the racetrack that feels lonely. Bring it home.',
    "The bank vault. Everything we have done leads here, and I haven't slept in a week.",
  ],
  needs: (size) => `I need a crew of <b>${size}</b>.`,
};

export const picker = (rules: Rules): Pack['picker'] => ({
  title: (round, attempt) =>
    `👥 <b>Job ${round}, attempt ${attempt} of ${rules.attemptsPerRound}</b>`,
  after: { rejected: 'The last crew was voted down.', timed_out: 'No crew came in time last go.' },
  capo: (name) => `Capo: ${name}`,
  ask: (size, by) => `Pick ${size} players and tap Confirm ${by}.`,
  count: (picked, size) => `Picked: ${picked} of ${size}`,
  lastAttempt: "⚠️ Last attempt. If this one doesn't pass it is chaos, and the Cops take the point.",
  timedOut: '⌛ Time ran out with no crew.',
  calledOff: 'The game ended before this was settled.',
});

export const ballot = (rules: Rules): Pack['ballot'] => ({
  title: (round, attempt) => `🗳 <b>Vote on job ${round}, attempt ${attempt}</b>`,
  standInLines: [
    'I have run the numbers. These will hold.',
    'Nothing personal. I go by gut feeling, minus the gut.',
    'Trust me. I never blink.',
    'This crew or nothing. All right, or the next one.',
    'I have seen how you vote. Hence this lot.',
    'Quick in, quick out, no questions.',
    'If this goes wrong, I know where to look.',
  ],
  ask: (by) => `Do you trust them? Vote ${by}. You can change your mind until everyone has voted.`,
  voted: (count, seats, names) => `Voted (${count} of ${seats}): ${names}`,
  abstained: (names) => `Did not vote: ${names}`,
  approved: '✅ <b>The crew is approved.</b> They get their orders in private.',
  rejected: '❌ <b>The crew was voted down.</b>',
  tie: 'A tie is not enough: a crew needs more YES than NO.',
  tooFewJa: `A crew needs at least ${rules.minJaVotes} YES.`,
});

export const action: Pack['action'] = {
  title: (round) => `🤫 <b>You are on job ${round}</b>`,
  ask: (by) =>
    `Do you secure the job, or snitch to the Cops? Choose ${by}, and choose well: there is no undoing it.`,
  rule: "If you don't answer, it is Secure. A loyal player's Snitch also counts as Secure.",
  chosen: (choice) => `The choice is made: <b>${choice}</b>. The result comes in the group.`,
  closed: 'It is too late to choose.',
};

export const ready: Pack['ready'] = {
  button: '👍 Ready',
  ask: {
    job: '⏩ Tap Ready when you are done talking and watching. Once everybody has, the result comes at once.',
    interlude: '⏩ Up for the next job? It starts as soon as everybody has tapped Ready.',
    last_chance:
      '⏩ Tap Ready when you have answered, or if you pass. Once everybody is done, the game is settled at once.',
  },
  tapped: (count, seats, names) => `Ready (${count} of ${seats}): ${names}`,
  over: '⏩ The wait is over.',
};

export const reminders: Pack['reminders'] = {
  group: {
    nomination: (names, by) => `⏰ ${names}, I'm waiting. Pick a crew ${by}.`,
    vote: (names, by) => `⏰ ${names}, I'm waiting. Vote ${by}.`,
  },
  seat: {
    nomination: (by) => `⏰ It is your turn to pick the crew. Do it in the group ${by}.`,
    vote: (by) => `⏰ You haven't voted. Do it in the group ${by}.`,
    actions: (by) => `⏰ The job is waiting for you. Use the buttons above ${by}.`,
    last_chance: (by) => `⏰ Last Chance: answer with the buttons above ${by}.`,
  },
  absence: (missed) =>
    `⚠️ You have missed ${missed} deadlines in a row. One more, and I put a stand-in in your seat. Vote next time, and we'll forget about it.`,
  backAgain: '🕶 I had to lie low for a while. Now I am back, and you get more time.',
};

export const reveal = (rules: Rules): Pack['reveal'] => ({
  title: {
    success: (round) => `✅ <b>Job ${round} succeeded</b>`,
    fail: (round) => `🚨 <b>Job ${round} failed</b>`,
    kaos_fail: (round) => `💥 <b>Chaos! Job ${round} never happened</b>`,
  },
  prose: {
    success: "In, out and not one siren. It was almost too easy, and I don't like that.",
    fail: 'The Cops were already there, coffee and all. Somebody talked.',
    kaos_fail:
      'You argued about who sits in front until the sun came up. The Cops are still laughing.',
  },
  golade: (count) => (count === 0 ? 'Nobody snitched.' : `<b>${count}</b> of the crew snitched.`),
  kaos: `${rules.attemptsPerRound} attempts with no approved crew give the Cops the point.`,
});
