import type { Rules } from '@golare/game';
import { percent } from '../percent.ts';
import { ainaNeeds, percentRange, seatsFrom } from '../rule-facts.ts';
import type { Pack } from '../sv/index.ts';

export const guide = (rules: Rules): Pack['guide'] => ({
  welcome: `🕶 I am <b>Guzman</b>, and I run <b>Golare</b>: a bluffing game for ${rules.minSeats} to ${rules.maxSeats} friends in a group. Some of you talk to the police. I mean to find out who.

Add me to the group, make me an admin, choose English in /settings and send /newgame there. If someone has already opened a game, tap Join in the group.

/rules explains the game, and /help lists all I can do.`,
  profile: {
    description: `I am Guzman, and I run Golare: a bluffing game for ${rules.minSeats} to ${rules.maxSeats} friends in a Telegram group. Some of you snitch to the police. You vote on who goes on each job, and I whisper gossip that is sometimes true.

Play a round a day, or all of it in an evening. Add me to your group as an admin, pick English in /settings, and send /newgame. I listen only to those who say yes.`,
    shortDescription: `Golare: a bluffing game for ${rules.minSeats} to ${rules.maxSeats} friends in a group. One of you is snitching, and Guzman hears things.`,
  },
  addToGroup: '➕ Bring me to a group',
  helpGroup: '<b>In the group</b>',
  helpPrivate: '<b>In private with me</b>',
  helpFooter:
    "A round takes a day. To play it all in one evening, send /newgame quick. The host and the group's admins can pause, cancel and change the settings.",
  smallTalk:
    "I don't do small talk, the walls have ears. What you wrote was not sent to anyone. /status shows where things stand, /whisper sends a note and /help lists the rest.",
  tableRow: (seats, golare, teams) =>
    `<b>${seats} players:</b> ${golare} ${golare === 1 ? 'Snitch' : 'Snitches'}, crews of ${teams}`,
  tableOdds: (clue, spaning) =>
    `/watch is right ${percent(clue)}% of the time, /investigate ${percent(spaning)}%`,
  optionalRoles:
    'The host switches on <b>extra roles</b> before the start. At least one plain Snitch must be left.',
  fromSeats: (seats) => `From ${seats} players.`,
  tableTitle: 'The table',
  rules: [
    {
      title: 'The game',
      body: `You are <b>the Gang</b>, with up to ${rules.maxRounds} jobs to pull. Some of you secretly work for <b>the Cops</b>.

• The <b>Loyal</b> want the jobs to succeed.
• A <b>Snitch</b> knows the other Snitches, and wants to wreck jobs unseen.
• The <b>Right Hand</b> is loyal, and their investigation always gets a true answer.${tipOff(rules)}

A job that succeeds is a point for the Gang, and one that fails is a point for the Cops. First to ${rules.pointsToWin}. Nobody is knocked out.`,
    },
    {
      title: 'A round',
      body: `1. The <b>Capo</b> picks a crew, and may be on it. Then the next seat becomes Capo.
2. Everyone votes. A crew needs more YES than NO, and at least ${rules.minJaVotes} YES.
3. The crew choose in private: <b>Secure</b> or <b>Snitch</b>. Silence counts as Secure, and so does a loyal player's Snitch.
4. I tell you how it went. One Snitch sinks the job. You learn how many, not who.

A rejected crew or a Capo who is too slow is a failed attempt. ${rules.attemptsPerRound} in one round is <b>chaos</b>, and the Cops take the point.

/history shows every crew, vote and result so far.`,
    },
    {
      title: 'On the quiet',
      body: `Write to me in private. Every role has the same buttons and gets the same kind of answer.

/whisper sends an anonymous note to the group or one player, ${rules.relaysPerRound} a round.${rules.partnerNotes ? ' Snitches who know each other can also write to My partners, by name. Everyone has that button, but from anyone else such a note reaches nobody.' : ''}
/watch tails someone on the crew, once a round. The clue is right ${percentRange(rules, 'clueAccuracy')}% of the time, and ${percent(rules.watchNoticeOdds)}% of the time they notice that someone was looking.
/investigate asks whether someone is a Snitch, once a game. The answer is true ${percentRange(rules, 'investigationAccuracy')}% of the time, and always for the Right Hand.
/tip tells me that someone is shady or solid, once a round. I may pass it on, without your name.

The page ‘The table’ has the odds for your table. I whisper too, about what you say in the group. Most of it is true.${rules.fullReveal ? '\n\nAfter the game, the group can read who checked and tailed whom. Notes and whispers stay secret.' : ''}`,
    },
    {
      title: 'The end',
      body: `${lastChance(rules)}

Whoever leaves the game or misses ${rules.missedDeadlinesToCover} deadlines in a row is covered by a stand-in 🤖, and can take the seat again with /back.`,
    },
  ],
});

function tipOff(rules: Rules): string {
  const seats = seatsFrom(rules, 'tipOff');
  return seats ? ` From ${seats} players, the Right Hand is also told one of the Snitches.` : '';
}

function lastChance(rules: Rules): string {
  const seats = seatsFrom(rules, 'showdown');
  const loneNames = Math.max(...rules.loneGolarePicks);
  if (seats === null) {
    return `The side that loses on points gets a <b>Last Chance</b>: one guess that can steal the game.

• The Snitches name the Right Hand. The most-named seat counts, and the earliest answer breaks a tie. A lone Snitch who loses by one point may give ${loneNames} names.
• The loyal name every Snitch. Every loyal player who answers must mark the same names, or it is a miss. Against a lone Snitch, the loyal get no guess.`;
  }
  const needs = ainaNeeds(rules).map(([golare, points]) => `${points} with ${golare} Snitches`);
  return `Then comes the <b>Last Chance</b>, where both sides guess.

• The loyal name every Snitch. The Right Hand's answer does not count.
• The Snitches name the Right Hand. They get one name, or as many as there are Snitches if the Cops have the points.

If only one side is right it takes the game, and if neither is, the points stand. If both are right, it goes to the Cops if they have points enough (${needs.join(', ')}), and otherwise to the Gang.

Each side's most-marked names count, and the earliest breaks a tie. Stand-ins count only if no person's answer on their side does.

With fewer than ${seats} players only the Snitch guesses, and only if the Cops lose but have taken a point. The Snitch may then give ${loneNames} names.`;
}
