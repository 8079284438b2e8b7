import { isSameNews, type Observation, type Source, traitsOf } from './observation.ts';

/** Contradictions come first, then single statements, then manner, then what everyone saw. */
const RANKS: Readonly<Record<Source, number>> = {
  contradiction: 0,
  statement: 1,
  change: 2,
  silence: 2,
  chat: 2,
  table: 3,
};

/** Those of the best rank among the observations, and of those the sure ones if there are any. */
export function bestRanked(
  observations: readonly Observation[],
  isInDoubt: (seen: Observation) => boolean,
): Observation[] {
  const rank = Math.min(...observations.map(rankOf));
  const best = observations.filter((seen) => rankOf(seen) === rank);
  const sure = best.filter((seen) => !isInDoubt(seen));
  return sure.length > 0 ? sure : best;
}

export function rankOf(seen: Observation): number {
  return RANKS[traitsOf(seen).source];
}

/** Whether `told` holds this news, or a bigger story that a single statement was part of. */
export function isKnown(seen: Observation, told: readonly (Observation | null)[]): boolean {
  const isSingle = traitsOf(seen).source === 'statement';
  return told.some((old) => isSameNews(seen, old) || (isSingle && isPartOf(seen, old)));
}

function isPartOf({ lineIds = [] }: Observation, story: Observation | null): boolean {
  const latest = lineIds.at(-1);
  return latest !== undefined && (story?.lineIds?.includes(latest) ?? false);
}

/** How much an observation is worth telling, to a listener who has already heard `told`. */
export function newsValue(
  observation: Observation,
  round: number,
  told: readonly (Observation | null)[],
): number {
  const age = 0.3 ** Math.min(Math.max(round - observation.round, 0), 2);
  const repeat = isKnown(observation, told) ? 0.001 : 1;
  const sameKind = told.filter((earlier) => earlier?.kind === observation.kind).length;
  // Nearly everybody says that they are loyal.
  const usual = observation.variant === 'claims_loyalty' ? 0.2 : 1;
  return traitsOf(observation).interest * age * repeat * usual * 0.4 ** sameKind;
}
