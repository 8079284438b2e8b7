import type { Random } from '@golare/game';
import { drawWeighted } from '../chance.ts';
import { bestRanked, isKnown, newsValue, rankOf } from './news.ts';
import {
  isSameNews,
  type Observation,
  type ObservationKind,
  type Source,
  traitsOf,
} from './observation.ts';
import { asHeardBy } from './observe-said.ts';
import type { TriggerKind, WhisperPlan } from './plans.ts';
import type { Recipient } from './recipients.ts';
import { factsOf } from './told.ts';
import type { Trigger } from './trigger.ts';

export interface TopicContext {
  readonly observations: readonly Observation[];
  /** Every whisper that has reached somebody or is on its way, those of this draw included. */
  readonly earlier: readonly WhisperPlan[];
  /** Whether a fact may rest on a misreading. Those often look like contradictions. */
  readonly isInDoubt: (seen: Observation) => boolean;
  readonly trigger: Trigger;
  readonly random: Random;
}

export interface Topics {
  readonly mirror: Observation | null;
  readonly gossip: Observation;
  readonly aside: Observation | null;
  /** The gossip is a contradiction or a change in behaviour that nobody has been told of. */
  readonly breaking: boolean;
  /** The whisper that gave somebody else the same gossip. */
  readonly echoes: WhisperPlan | undefined;
}

const SHARING_ODDS = 0.3;
/** Gossip that this many players have had gives way to lesser news. */
const WIDELY_KNOWN = 2;
/** An untold contradiction goes before all else until it is this many rounds old. */
const BREAKING_ROUNDS = 2;

const FITS_TRIGGER: Readonly<Record<TriggerKind, readonly ObservationKind[]>> = {
  slot: [],
  failed_job: ['on_failed_job', 'backed_failure', 'foresaw_failure', 'backed_suspect'],
  kaos: ['voted_no', 'no_to_own_team', 'capo_timed_out', 'capo_rejected', 'skipped_vote'],
  close_vote: ['broke_promise', 'voted_no', 'no_to_own_team', 'voted_yes', 'skipped_vote'],
};

/** Chooses what a whisper says of its recipient, and of somebody else. */
export function chooseTopics(context: TopicContext, recipient: Recipient): Topics | undefined {
  const { observations, earlier, random } = context;
  const others = observations
    .filter(({ seat }) => seat !== recipient.seat)
    .filter((seen) => !(traitsOf(seen).pair && seen.other === recipient.seat))
    .map((seen) => asHeardBy(recipient.seat, seen));
  const spread = earlier.map(({ gossip }) => gossip);
  const heard = recipient.had.flatMap(factsOf);
  const unheard = others.filter((seen) => !isKnown(seen, heard));
  const fresh = unheard.filter(
    (seen) => spread.filter((old) => isSameNews(seen, old)).length < WIDELY_KNOWN,
  );

  const [change] = untold('change', others, earlier.flatMap(factsOf));
  const best = bestRanked(fresh.length > 0 ? fresh : others, context.isInDoubt);
  const recent = best.filter(
    (seen) => unheard.includes(seen) && context.trigger.round - seen.round <= BREAKING_ROUNDS,
  );
  const breaking = biggest(untold('contradiction', recent, spread), context) ?? change;
  const sound = unheard.filter((seen) => best.includes(seen) || !context.isInDoubt(seen));
  const echoes = random() < SHARING_ODDS ? shareable(context, sound, best) : undefined;
  const echo = unheard.findLast((seen) => isSameNews(seen, echoes?.gossip ?? null));
  const isEcho = echo && (!breaking || traitsOf(echo).interest >= traitsOf(breaking).interest);
  const gossip =
    (isEcho ? echo : breaking) ?? drawWeighted(best, worthTo(recipient, context), random);
  if (!gossip) return undefined;
  const mirror = chooseMirror(context, recipient, gossip);
  const aside = change && change !== gossip ? change : null;
  return {
    mirror,
    gossip,
    aside,
    breaking: gossip === breaking,
    echoes: isEcho ? echoes : undefined,
  };
}

function chooseMirror(
  context: TopicContext,
  to: Recipient,
  gossip: Observation,
): Observation | null {
  const own = context.observations.filter(({ seat }) => seat === to.seat);
  const [change] = untold('change', own, context.earlier.flatMap(factsOf));
  const unlike = own.filter((seen) => seen.kind !== gossip.kind && !isKnown(seen, [gossip]));
  const heard = to.had.flatMap(factsOf);
  const fresh = unlike.filter((seen) => !isKnown(seen, heard));
  const best = bestRanked(fresh.length > 0 ? fresh : unlike, context.isInDoubt);
  return change ?? drawWeighted(best, worthTo(to, context), context.random) ?? null;
}

function untold(
  source: Source,
  observations: readonly Observation[],
  told: readonly (Observation | null)[],
): Observation[] {
  return observations.filter((seen) => traitsOf(seen).source === source && !isKnown(seen, told));
}

/** Age counts only between equals, so that newer and lesser news cannot hold a story back. */
function biggest(news: readonly Observation[], { earlier }: TopicContext): Observation | undefined {
  const size = (seen: Observation): number =>
    traitsOf(seen).interest /
    (1 + earlier.filter(({ gossip }) => gossip?.kind === seen.kind).length / 2);
  return news.toSorted((a, b) => size(b) - size(a) || b.round - a.round)[0];
}

function worthTo(recipient: Recipient, context: TopicContext): (seen: Observation) => number {
  const { kind, round } = context.trigger;
  const [heard, told] = [recipient.had.flatMap(factsOf), context.earlier.flatMap(factsOf)];
  const lastSubject = recipient.had.at(-1)?.subject;
  return (seen) =>
    (newsValue(seen, round, heard) *
      (seen.round === round && FITS_TRIGGER[kind].includes(seen.kind) ? 10 : 1) *
      (seen.other === recipient.seat ? 2 : 1) *
      (seen.seat === lastSubject ? 1.5 : 1)) /
    (1 + told.filter((old) => old.kind === seen.kind).length);
}

/** This round's latest gossip that only one player has had, that holds and that ranks with the best. */
function shareable(
  context: TopicContext,
  unheard: readonly Observation[],
  [best]: readonly Observation[],
): WhisperPlan | undefined {
  const today = context.earlier.filter(({ round }) => round === context.trigger.round);
  return today.findLast(
    ({ gossip }) =>
      gossip !== null &&
      (best === undefined || rankOf(gossip) <= rankOf(best)) &&
      unheard.some((seen) => isSameNews(seen, gossip)) &&
      today.filter((plan) => isSameNews(gossip, plan.gossip)).length === 1,
  );
}
