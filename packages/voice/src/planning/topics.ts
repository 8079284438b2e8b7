import type { Random } from '@golare/game';
import { drawWeighted } from '../chance.ts';
import { isSameNews, type Observation, type ObservationKind, traitsOf } from './observation.ts';
import type { TriggerKind, WhisperPlan } from './plans.ts';
import type { Recipient } from './recipients.ts';
import type { Trigger } from './trigger.ts';

export interface TopicContext {
  readonly observations: readonly Observation[];
  /** Every whisper so far, those of this draw included. */
  readonly earlier: readonly WhisperPlan[];
  readonly trigger: Trigger;
  readonly random: Random;
}

export interface Topics {
  readonly mirror: Observation | null;
  readonly gossip: Observation;
  /** The gossip is a change in behaviour that nobody has been told of. */
  readonly breaking: boolean;
  /** The whisper that gave somebody else the same gossip. */
  readonly echoes: WhisperPlan | undefined;
}

const SHARING_ODDS = 0.3;

const FITS_TRIGGER: Readonly<Record<TriggerKind, readonly ObservationKind[]>> = {
  slot: [],
  failed_job: ['on_failed_job', 'backed_failure', 'foresaw_failure'],
  kaos: ['voted_no', 'no_to_own_team', 'capo_timed_out', 'capo_rejected', 'skipped_vote'],
  close_vote: ['voted_no', 'no_to_own_team', 'voted_yes', 'skipped_vote'],
};

/** How much an observation is worth telling, to a listener who has already heard `told`. */
export function newsValue(
  observation: Observation,
  round: number,
  told: readonly (Observation | null)[],
): number {
  const age = observation.round < round ? 0.3 : 1;
  const repeat = told.some((earlier) => isSameNews(observation, earlier)) ? 0.001 : 1;
  const sameKind = told.filter((earlier) => earlier?.kind === observation.kind).length;
  return traitsOf(observation).interest * age * repeat * 0.4 ** sameKind;
}

/** What a whisper says of its recipient, and of somebody else. */
export function chooseTopics(room: TopicContext, recipient: Recipient): Topics | undefined {
  const { observations, earlier, random } = room;
  const own = observations.filter(({ seat }) => seat === recipient.seat);
  const others = observations.filter(
    (seen) =>
      seen.seat !== recipient.seat && !(traitsOf(seen).pair && seen.other === recipient.seat),
  );
  const told = toldIn(earlier);
  const isBreaking = (seen: Observation): boolean =>
    traitsOf(seen).source === 'change' && !told.some((old) => isSameNews(seen, old));
  const worth = worthTo(recipient, room);

  const breaking = others.find(isBreaking);
  const echoes = !breaking && random() < SHARING_ODDS ? shareable(room, others) : undefined;
  const gossip = breaking ?? echoes?.gossip ?? drawWeighted(others, worth, random);
  if (!gossip) return undefined;
  const unlike = own.filter(({ kind }) => kind !== gossip.kind);
  const mirror = own.find(isBreaking) ?? drawWeighted(unlike, worth, random) ?? null;
  return { mirror, gossip, breaking: breaking !== undefined, echoes };
}

function toldIn(plans: readonly WhisperPlan[]): (Observation | null)[] {
  return plans.flatMap(({ mirror, gossip }) => [mirror, gossip]);
}

function worthTo(recipient: Recipient, room: TopicContext): (seen: Observation) => number {
  const { kind, round } = room.trigger;
  const [heard, told] = [toldIn(recipient.had), toldIn(room.earlier)];
  const lastSubject = recipient.had.at(-1)?.subject;
  return (seen) =>
    (newsValue(seen, round, heard) *
      (seen.round === round && FITS_TRIGGER[kind].includes(seen.kind) ? 10 : 1) *
      (seen.other === recipient.seat ? 2 : 1) *
      (seen.seat === lastSubject ? 1.5 : 1)) /
    (1 + told.filter((old) => old?.kind === seen.kind).length);
}

/** This round's latest gossip that only one player has had, and that still holds. */
function shareable(room: TopicContext, others: readonly Observation[]): WhisperPlan | undefined {
  const today = room.earlier.filter(({ round }) => round === room.trigger.round);
  return today.findLast(
    ({ gossip }) =>
      gossip !== null &&
      others.some((seen) => isSameNews(seen, gossip)) &&
      today.filter((plan) => isSameNews(gossip, plan.gossip)).length === 1,
  );
}
