import type { Random } from '../model/decision.ts';
import type { Choice, Vote } from '../model/state.ts';
import type { SeatView } from '../model/views.ts';
import { RULES } from '../rule-numbers.ts';
import { bestOf } from './best-of.ts';
import { LOYAL } from './loyal.ts';
import type { Strategy } from './move.ts';

const MATCH_POINT = RULES.pointsToWin - 1;
/** The odds of letting the first job pass when so few are on it that a failure would point here. */
const LIE_LOW = { odds: 0.5, teamsUpTo: 2 };

/** Picks and votes as it would if loyal, until a point is worth more than its cover. */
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
  const isDirty = team.some((seat) => isGolare(view, seat));
  const isDecisive = Math.max(view.score.aina, view.score.ligan) === MATCH_POINT;
  // The loyal all back a last attempt, so a NEJ there would only be a confession.
  if (isDecisive && view.attempt < RULES.attemptsPerRound) return isDirty ? 'ja' : 'nej';
  return LOYAL.vote(view, team, random);
}

function timeSabotage(view: SeatView, team: number[], random: Random): Choice {
  const fellows = team.filter((seat) => seat !== view.seat && isGolare(view, seat));
  // Two Gola give two Golare away. Between stand-ins the first seat does it; a person may not know that.
  const isFellowsTurn = fellows.some((seat) => seat < view.seat && view.seats[seat]?.standIn);
  if (isFellowsTurn) return 'sakra';
  const isExposed = view.round === 1 && team.length <= LIE_LOW.teamsUpTo;
  return isExposed && random() < LIE_LOW.odds ? 'sakra' : 'gola';
}

/** Högra Hand knows one thing for certain, and so is a little more often right about teams. */
function huntHograHand(view: SeatView, count: number, random: Random): number[] {
  const others = view.sideActions.investigate.targets;
  // When the loyal guess, this answer is only for show.
  if (count > 1) return others.slice(0, count);
  const loyal = others.filter((seat) => !isGolare(view, seat));
  return [bestOf(loyal, (seat) => insightOf(view, seat), random)];
}

function insightOf(view: SeatView, seat: number): number {
  let insight = 0;
  for (const { attempts } of view.rounds.slice(1)) {
    for (const { capo, team, votes } of attempts) {
      if (team.length === 0) continue;
      const isDirty = team.some((member) => isGolare(view, member));
      if (capo === seat) insight += isDirty ? -1 : 1;
      else if (votes[seat]) insight += (votes[seat] === 'nej') === isDirty ? 1 : -1;
    }
  }
  return insight;
}
