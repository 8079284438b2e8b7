import { teamSize } from '../editions/rules.ts';
import type { Random } from '../model/decision.ts';
import type { Vote } from '../model/state.ts';
import type { SeatView } from '../model/views.ts';
import { beliefsOf, cleanOdds, type Hypothesis } from './beliefs.ts';
import { bestOf } from './best-of.ts';
import { isGuessing, type Strategy } from './move.ts';
import { has, type SeatSet, seatsIn, setOf, setsOfSize } from './seat-sets.ts';

/** By attempt: how a team's odds of being clean must compare with the best team's to get JA. */
const STANDARDS = [0.6, 0.4];

/** Picks the team likeliest to be clean, and backs any that comes close. */
export const LOYAL: Strategy = {
  team: pickTeam,
  vote: judgeTeam,
  action: () => 'sakra',
  guess: nameGolare,
};

function pickTeam(view: SeatView, random: Random): number[] {
  const beliefs = beliefsOf(view);
  const seats = view.seats.length;
  const teams = setsOfSize(seats, teamSize(view.rules, seats, view.round)).filter((team) =>
    has(team, view.seat),
  );
  return seatsIn(bestOf(teams, (team) => cleanOdds(beliefs, team), random));
}

function judgeTeam(view: SeatView, team: number[]): Vote {
  // Kaos is a certain loss, and the worst team is only a likely one.
  if (view.attempt === view.rules.attemptsPerRound || view.capo === view.seat) return 'ja';
  // Votes are open, so every role votes as an Äkta would. More would show who Högra Hand is.
  const beliefs = beliefsOf({ ...view, role: 'akta', tipOff: null, hograHand: null });
  const bar = (STANDARDS[view.attempt - 1] ?? 0) * bestCleanOdds(view, beliefs, team.length);
  return cleanOdds(beliefs, setOf(team)) >= bar ? 'ja' : 'nej';
}

/** Builds a team greedily, which is close to the best and cheap enough for every vote. */
function bestCleanOdds(view: SeatView, beliefs: Hypothesis[], size: number): number {
  let team: SeatSet = setOf([view.seat]);
  let odds = 1;
  for (let count = 1; count < size; count++) {
    const soFar = team;
    odds = -1;
    for (const { seat } of view.seats) {
      const joined = has(soFar, seat) ? -1 : cleanOdds(beliefs, soFar | (1 << seat));
      if (joined <= odds) continue;
      odds = joined;
      team = soFar | (1 << seat);
    }
  }
  return odds;
}

function nameGolare(view: SeatView, count: number, random: Random): number[] {
  if (!isGuessing(view, 'ligan')) return view.sideActions.investigate.targets.slice(0, count);
  const likeliest = bestOf(beliefsOf(view), ({ odds }) => odds, random);
  return seatsIn(likeliest.golare);
}
