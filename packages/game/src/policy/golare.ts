import { tableSize } from '../editions/rules.ts';
import type { Random } from '../model/decision.ts';
import type { Choice, Vote } from '../model/state.ts';
import type { SeatView } from '../model/views.ts';
import { shuffled } from '../random.ts';
import { ROLES } from '../roles.ts';
import { LOYAL } from './loyal.ts';
import { isGuessing, type Strategy } from './move.ts';
import { sabotageOdds } from './sabotage.ts';

/** The odds of voting down a clean team. Blocking every one would give a Golare away. */
const BLOCK_ODDS = 0.5;
/** How many votes a Capo's pick counts as, since it shows more of what they know. */
const PICK_WEIGHT = 2;

/** Picks and mostly votes as it would if loyal, since a Golare who is found loses Sista Chansen. */
export const GOLARE: Strategy = {
  team: LOYAL.team,
  vote: judgeTeam,
  action: timeSabotage,
  guess: huntHograHand,
};

function isGolare(view: SeatView, seat: number): boolean {
  return seat === view.seat || view.fellowGolare.includes(seat);
}

function judgeTeam(view: SeatView, team: number[], random: Random): Vote {
  const isClean = !team.some((seat) => isGolare(view, seat));
  // The loyal all back a last attempt, so a NEJ there would only be a confession.
  const mayBlock = isClean && view.attempt < view.rules.attemptsPerRound;
  return mayBlock && random() < BLOCK_ODDS ? 'nej' : LOYAL.vote(view, team, random);
}

function timeSabotage(view: SeatView, team: number[], random: Random): Choice {
  // Two Gola give two Golare away, so the first seat decides. A stand-in cannot count on a person
  // for that, nor a person on a stand-in.
  const isAlike = (seat: number): boolean =>
    view.seats[seat]?.standIn === view.seats[view.seat]?.standIn;
  const isFellowsTurn = team.some(
    (seat) => seat < view.seat && isGolare(view, seat) && isAlike(seat),
  );
  return !isFellowsTurn && random() < sabotageOdds(view.score, view) ? 'gola' : 'sakra';
}

/** Högra Hand knows one thing for certain, and so is a little more often right about teams. */
function huntHograHand(view: SeatView, count: number, random: Random): number[] {
  const others = view.sideActions.investigate.targets;
  if (!isGuessing(view, 'aina')) return others.slice(0, count);
  const loyal = shuffled(
    others.filter((seat) => !isGolare(view, seat)),
    random,
  );
  // A Livvakt judges teams at least as well, but shows whom it guards.
  const isGuarded = view.optionalRoles.some((role) => ROLES[role].knowsHograHand);
  const signOf = isGuarded ? trustIn : insightOf;
  return loyal.sort((a, b) => signOf(view, b) - signOf(view, a)).slice(0, count);
}

/** How far the other loyal seats have backed the teams with a seat on them, and no others. */
function trustIn(view: SeatView, seat: number): number {
  const judges = [...view.seats.keys()].filter((other) => other !== seat && !isGolare(view, other));
  let trust = 0;
  for (const { capo, team, votes } of view.rounds.flatMap(({ attempts }) => attempts)) {
    if (team.length === 0) continue;
    for (const judge of judges) {
      trust += (judge === capo || votes[judge] === 'ja') === team.includes(seat) ? 1 : -1;
    }
  }
  return trust;
}

function insightOf(view: SeatView, seat: number): number {
  let insight = 0;
  // In the first round, only a tip-off can have told anybody anything.
  const { tipOff } = tableSize(view.rules, view.seats.length);
  for (const { attempts } of view.rounds.slice(tipOff ? 0 : 1)) {
    for (const { capo, team, votes } of attempts) {
      if (team.length === 0) continue;
      const isDirty = team.some((member) => isGolare(view, member));
      if (capo === seat) insight += isDirty ? -PICK_WEIGHT : PICK_WEIGHT;
      else if (votes[seat]) insight += (votes[seat] === 'nej') === isDirty ? 1 : -1;
    }
  }
  return insight;
}
