import type { Rules } from '@golare/game';
import type { Pack } from '../sv/index.ts';

export const lobby = (rules: Rules): Pack['lobby'] => ({
  title: '🕶 <b>Guzman is gathering the Gang</b>',
  pitch:
    'I need people for a few jobs. One of you is going to talk to the police, I can feel it. New here? Read /rules.',
  classicPace: (day) => `Pace: classic, ${day}.`,
  quickPace: (duration) => `Pace: quick, at most ${duration} a round.`,
  seated: (count) => `<b>At the table (${count} of at most ${rules.maxSeats})</b>`,
  host: (name) => `${name} (host)`,
  empty: 'Nobody yet. The first to sit down is the host.',
  noOptionalRoles: 'No extra roles. The host can switch them on with ➕, and /rules explains them.',
  needMore: (missing) =>
    `Tap Join. We need ${missing} more, and the host can fill seats with stand-ins that I play.`,
  ready: 'There are enough of us. The host taps Start once everyone has sat down.',
  started: (names) => `🕶 <b>The door is locked.</b> At the table: ${names}.`,
  closed: '🕶 This table is closed.',
  join: '🤝 Join',
  start: '▶️ Start',
  leave: '🚪 Leave',
  addStandIn: '🤖 Add stand-in',
  removeStandIn: 'Remove stand-in',
});

export const joining: Pack['joining'] = {
  question: (group) =>
    `🕶 Before you sit down in ${group}: while a game is on I read what you write in the group, and remember what you claim and when you are around, so that I have something to gossip about. Short excerpts may go to an AI provider. The text is erased when the game ends, and my notes after 30 days.

<b>May I listen?</b> You play in full whatever you answer, and can change your mind with /privacy.`,
  yes: '👂 Yes, listen',
  no: "🙉 No, don't listen",
  listening: "Then I'm listening. You can change your mind with /privacy.",
  notListening: "Then I'll cover my ears: nothing you write in the group is stored.",
  seated:
    "🤝 You have a seat. Go back to the group, and I'll send your role here when the host starts.",
  theGroup: 'the group',
};

export const opening = (rules: Rules): Pack['opening'] => ({
  title: '🕶 <b>The game has begun</b>',
  prose: 'Sit down. I trust you like my own family, which is to say not at all.',
  rules: (seats, golare) =>
    `There are ${seats} of you in the Gang, but <b>${golare === 1 ? '1 is a Snitch' : `${golare} are Snitches`}</b>, working for the Cops. I am sending each of you a role in private.

You take turns as Capo and pick a crew for the next job. Everyone votes on the crew, who then secretly choose Secure or Snitch. One Snitch gives the Cops the point; otherwise the Gang takes it.`,
  tipOff:
    'One of the loyal is my Right Hand, who knows one of the Snitches but must not be found out.',
  goal: {
    losersGuess: `First to ${rules.pointsToWin}, and then the losers may get one last guess. More in /rules.`,
    bothGuess: `First to ${rules.pointsToWin}, and then both sides get one last guess that can turn it all. More in /rules.`,
  },
});

export const role: Pack['role'] = {
  heading: (name) => `Your role: ${name}`,
  optionalHeading: (name) => `Extra role: ${name}`,
  about: {
    akta: 'You are loyal to the Gang. Get the right people on the jobs, vote down the rest and work out who is talking.',
    golare:
      'You work for the Cops. Get on the crew and tap Snitch when it hurts the most, without being found out. Look out for the Right Hand: a right guess at the end can save you.',
    hogra_hand:
      'You are loyal to the Gang, and your /investigate always gets a true answer. Use what you know with care: if the Snitches name you at the end, they can steal the game.',
    kameleont:
      "You work for the Cops, but look clean: a true investigation says that you are no Snitch, and the Right Hand's tip-off is never about you. Whoever tails you sees you as usual. Look out for the Right Hand.",
    mullvad:
      'You work for the Cops, so deep that the other Snitches do not know you, nor you them. You can sink a job as they can, and you win together. Look out for the Right Hand.',
    livvakt:
      'You are loyal to the Gang, and know who the Right Hand is. Listen to them, pass on what they say, and make the Snitches think that it is you.',
  },
  inPlay: '<b>Extra roles in play</b>',
  optional: {
    kameleont: 'is a Snitch who looks clean to an investigation.',
    mullvad: 'is a Snitch who neither knows the others nor is known to them.',
    livvakt: 'is loyal, and knows who the Right Hand is.',
  },
  fellows: (names) => `In it with you: ${names}.`,
  unknownFellow: 'A Mole is on your side too, but you do not know each other.',
  tipOff: (name) =>
    `A sure tip-off: ${name} talks to the Cops. Your own answer does not count in the Last Chance, so you must convince the others.`,
  guards: (name) => `You protect: ${name}.`,
  alone: 'You work alone.',
  tools: `In this chat, on the quiet:
/whisper sends an anonymous note
/watch tails someone on the crew
/investigate checks up on a player, once a game
/tip tips me off about someone, once a round
/status shows what I am waiting for`,
};
