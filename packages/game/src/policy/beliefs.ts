import type { Attempt } from '../model/state.ts';
import type { PublicRound, SeatView } from '../model/views.ts';
import { RULES } from '../rule-numbers.ts';
import { investigationAccuracy } from '../side-actions/investigate.ts';
import { has, type SeatSet, setOf, setsOfSize, sizeOf } from './seat-sets.ts';

/** One possible set of Golare, and how likely it is. The odds of all suspects sum to 1. */
export interface Suspect {
  golare: SeatSet;
  odds: number;
}

/** The odds that a Golare on a job sabotages it, as the loyal reckon. */
const SABOTAGE_ODDS = { alone: 0.85, withFellows: 0.55 };
/** How much likelier a Golare is to do each thing than a loyal player. */
const TELLS = {
  picksCleanTeam: 0.1,
  backsDirtyTeam: 1.2,
  blocksCleanTeam: 1.6,
  votesForKaos: 8,
};

/**
 * Bayes over every set of Golare that leaves this seat out. For a Golare these are the beliefs
 * that it would hold if it were loyal, which is the part it has to play.
 */
export function beliefsOf(view: SeatView): Suspect[] {
  const suspects: Suspect[] = [];
  for (const golare of setsOfSize(view.seats.length, view.golareCount)) {
    if (!has(golare, view.seat)) suspects.push({ golare, odds: 1 });
  }
  weighInvestigation(suspects, view);
  for (const round of view.rounds) {
    for (const attempt of round.attempts) weighAttempt(suspects, attempt);
    weighJob(suspects, round, view);
  }

  const total = suspects.reduce((sum, { odds }) => sum + odds, 0);
  // A Golare's cover story can run out: then no set explains the jobs, and all weigh the same.
  for (const suspect of suspects) {
    suspect.odds = total > 0 ? suspect.odds / total : 1 / suspects.length;
  }
  return suspects;
}

function weighInvestigation(suspects: Suspect[], { investigation, role }: SeatView): void {
  if (investigation === null) return;
  const accuracy = investigationAccuracy(role);
  for (const suspect of suspects) {
    const agrees = has(suspect.golare, investigation.target) === investigation.saysGolare;
    suspect.odds *= agrees ? accuracy : 1 - accuracy;
  }
}

function weighAttempt(suspects: Suspect[], { number, capo, team, votes }: Attempt): void {
  if (team.length === 0) return;
  const members = setOf(team);
  let ja = 0;
  let nej = 0;
  votes.forEach((vote, seat) => {
    if (vote === 'ja') ja |= 1 << seat;
    if (vote === 'nej') nej |= 1 << seat;
  });

  const isLastAttempt = number === RULES.attemptsPerRound;
  for (const suspect of suspects) {
    const { golare } = suspect;
    const isClean = (golare & members) === 0;
    if (isClean && has(golare, capo)) suspect.odds *= TELLS.picksCleanTeam;
    if (isLastAttempt) suspect.odds *= oncePerSeat(TELLS.votesForKaos, golare & nej);
    else if (isClean) suspect.odds *= oncePerSeat(TELLS.blocksCleanTeam, golare & nej);
    else suspect.odds *= oncePerSeat(TELLS.backsDirtyTeam, golare & ja);
  }
}

function oncePerSeat(factor: number, seats: SeatSet): number {
  let product = 1;
  for (let count = sizeOf(seats); count > 0; count--) product *= factor;
  return product;
}

function weighJob(suspects: Suspect[], round: PublicRound, view: SeatView): void {
  const { team, golaCount } = round;
  if (team === null || golaCount === null) return;
  const members = setOf(team);
  const watch = view.watches.find((own) => own.round === round.number);
  const oddsByPresent = Array.from({ length: view.golareCount + 1 }, (_, present) =>
    sabotageOdds(golaCount, present),
  );

  for (const suspect of suspects) {
    const present = sizeOf(suspect.golare & members);
    suspect.odds *= oddsByPresent[present] ?? 0;
    if (!watch?.clue) continue;
    const golade = has(suspect.golare, watch.target) ? Math.min(1, golaCount / present) : 0;
    const seemsTo = golade * RULES.clueAccuracy + (1 - golade) * (1 - RULES.clueAccuracy);
    suspect.odds *= watch.clue === 'gola' ? seemsTo : 1 - seemsTo;
  }
}

/** The binomial odds of `count` Gola from `present` Golare. */
function sabotageOdds(count: number, present: number): number {
  if (count > present) return 0;
  const each = present === 1 ? SABOTAGE_ODDS.alone : SABOTAGE_ODDS.withFellows;
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways *= (present - taken) / (taken + 1);
  return ways * each ** count * (1 - each) ** (present - count);
}

/** The odds that none of these seats is a Golare. */
export function cleanOdds(beliefs: readonly Suspect[], seats: SeatSet): number {
  let sum = 0;
  for (const { golare, odds } of beliefs) if ((golare & seats) === 0) sum += odds;
  return sum;
}

export function suspicionOf(beliefs: readonly Suspect[], seat: number): number {
  return 1 - cleanOdds(beliefs, 1 << seat);
}
