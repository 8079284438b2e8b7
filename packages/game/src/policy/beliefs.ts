import { type Rules, tableSize } from '../editions/rules.ts';
import type { Attempt, Score } from '../model/state.ts';
import type { PublicRound, SeatView } from '../model/views.ts';
import { isDisguised } from '../roles.ts';
import { investigationAccuracy } from '../side-actions/investigate.ts';
import { sabotageOdds } from './sabotage.ts';
import { has, type SeatSet, setOf, setsOfSize, sizeOf } from './seat-sets.ts';

/** One possible set of Golare, and how likely it is. The odds of all hypotheses sum to 1. */
export interface Hypothesis {
  golare: SeatSet;
  odds: number;
}

/** People do the unexpected, so no sabotage is certain and a second Gola is never ruled out. */
const SUREST_SABOTAGE = 0.95;
const SINGLE_GOLA_ODDS = 0.8;
/**
 * How much likelier a Golare is to do each thing than a loyal player. Other votes count for
 * nothing: a loyal NEJ often rests on a private clue, and reading it as guilt loses games.
 */
const TELLS = { picksCleanTeam: 0.1, votesForKaos: 8 };

/**
 * Bayes over every set of Golare that fits this seat's role card. For a Golare these are the
 * beliefs that it would hold if it were loyal, which is the part it has to play.
 */
export function beliefsOf(view: SeatView): Hypothesis[] {
  const hypotheses: Hypothesis[] = [];
  for (const golare of setsOfSize(view.seats.length, view.golareCount)) {
    if (fitsRoleCard(golare, view)) hypotheses.push({ golare, odds: 1 });
  }
  weighInvestigation(hypotheses, view);
  const score = { ligan: 0, aina: 0 };
  for (const round of view.rounds) {
    for (const attempt of round.attempts) weighAttempt(hypotheses, attempt, view.rules);
    weighJob(hypotheses, round, view, score);
    score[round.outcome === 'success' ? 'ligan' : 'aina']++;
  }

  const total = hypotheses.reduce((sum, { odds }) => sum + odds, 0);
  // A Golare's cover story can run out: then no set explains the jobs, and all weigh the same.
  for (const hypothesis of hypotheses) {
    hypothesis.odds = total > 0 ? hypothesis.odds / total : 1 / hypotheses.length;
  }
  return hypotheses;
}

function fitsRoleCard(golare: SeatSet, { seat, tipOff, hograHand }: SeatView): boolean {
  if (has(golare, seat) || (hograHand !== null && has(golare, hograHand))) return false;
  return tipOff === null || has(golare, tipOff);
}

function weighInvestigation(hypotheses: Hypothesis[], view: SeatView): void {
  const { investigation, role, rules, optionalRoles, golareCount } = view;
  if (investigation === null) return;
  const accuracy = investigationAccuracy(tableSize(rules, view.seats.length), role);
  const disguised = optionalRoles.filter(isDisguised).length;
  for (const hypothesis of hypotheses) {
    const looksIt = has(hypothesis.golare, investigation.target) ? 1 - disguised / golareCount : 0;
    const saysGolare = looksIt * accuracy + (1 - looksIt) * (1 - accuracy);
    hypothesis.odds *= investigation.saysGolare ? saysGolare : 1 - saysGolare;
  }
}

function weighAttempt(
  hypotheses: Hypothesis[],
  { number, capo, team, votes }: Attempt,
  rules: Rules,
): void {
  if (team.length === 0) return;
  const members = setOf(team);
  const forKaos =
    number === rules.attemptsPerRound
      ? setOf([...votes.keys()].filter((seat) => votes[seat] === 'nej'))
      : 0;
  for (const hypothesis of hypotheses) {
    const { golare } = hypothesis;
    if (has(golare, capo) && (golare & members) === 0) hypothesis.odds *= TELLS.picksCleanTeam;
    if (forKaos !== 0) hypothesis.odds *= TELLS.votesForKaos ** sizeOf(golare & forKaos);
  }
}

function weighJob(
  hypotheses: Hypothesis[],
  round: PublicRound,
  view: SeatView,
  before: Score,
): void {
  const { team, golaCount } = round;
  if (team === null || golaCount === null) return;
  const members = setOf(team);
  const watch = view.watches.find((own) => own.round === round.number);
  const { clueAccuracy } = tableSize(view.rules, view.seats.length);
  const sabotage = Math.min(SUREST_SABOTAGE, sabotageOdds(before, view));

  for (const hypothesis of hypotheses) {
    const present = sizeOf(hypothesis.golare & members);
    hypothesis.odds *= golaCountOdds(golaCount, present, sabotage);
    if (!watch?.clue) continue;
    const golade = has(hypothesis.golare, watch.target) ? Math.min(1, golaCount / present) : 0;
    const seemsTo = golade * clueAccuracy + (1 - golade) * (1 - clueAccuracy);
    hypothesis.odds *= watch.clue === 'gola' ? seemsTo : 1 - seemsTo;
  }
}

/** The odds of `count` Gola from `present` Golare, who between them sabotage at these odds. */
function golaCountOdds(count: number, present: number, sabotage: number): number {
  if (count > present) return 0;
  if (count === 0) return present === 0 ? 1 : 1 - sabotage;
  if (present === 1) return sabotage;
  return sabotage * (count === 1 ? SINGLE_GOLA_ODDS : (1 - SINGLE_GOLA_ODDS) / (present - 1));
}

/** The odds that none of these seats is a Golare. */
export function cleanOdds(beliefs: readonly Hypothesis[], seats: SeatSet): number {
  let sum = 0;
  for (const { golare, odds } of beliefs) if ((golare & seats) === 0) sum += odds;
  return sum;
}

export function suspicionOf(beliefs: readonly Hypothesis[], seat: number): number {
  return 1 - cleanOdds(beliefs, 1 << seat);
}
