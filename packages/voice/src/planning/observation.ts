import { z } from 'zod';

interface Traits {
  /** `change` and `silence` are read from the chat too. Only `table` is said of a decliner. */
  readonly source: 'table' | 'chat' | 'silence' | 'change';
  /** How good gossip it makes, against the other kinds. */
  readonly interest: number;
  /** An innocent thing needs more twisting than one that already looks bad. */
  readonly innocent?: true;
  /** Said of two players together, and stored once for each. */
  readonly pair?: true;
}

const TRAITS = {
  accuses: { source: 'chat', interest: 6 },
  feud: { source: 'chat', interest: 6, pair: true },
  same_target: { source: 'chat', interest: 2, pair: true },
  defensive: { source: 'chat', interest: 5 },
  chaotic: { source: 'chat', interest: 4, innocent: true },
  chatty: { source: 'chat', interest: 2, innocent: true },
  calm: { source: 'chat', interest: 2, innocent: true },
  never_spoke: { source: 'silence', interest: 6, innocent: true },
  long_silence: { source: 'silence', interest: 7 },
  went_quiet: { source: 'change', interest: 10 },
  fading: { source: 'change', interest: 8 },
  lashed_out: { source: 'change', interest: 10 },
  woke_up: { source: 'change', interest: 8 },
  voted_no: { source: 'table', interest: 2 },
  lone_no: { source: 'table', interest: 8 },
  no_to_own_team: { source: 'table', interest: 6 },
  voted_yes: { source: 'table', interest: 0.25, innocent: true },
  skipped_vote: { source: 'table', interest: 4 },
  votes_alike: { source: 'table', interest: 2, pair: true },
  backed_failure: { source: 'table', interest: 3 },
  foresaw_failure: { source: 'table', interest: 3, innocent: true },
  on_failed_job: { source: 'table', interest: 5 },
  on_clean_job: { source: 'table', interest: 1, innocent: true },
  picked_self: { source: 'table', interest: 1.5, innocent: true },
  picked: { source: 'table', interest: 0.3, innocent: true },
  left_out: { source: 'table', interest: 0.2, innocent: true },
  capo_rejected: { source: 'table', interest: 2.5, innocent: true },
  capo_timed_out: { source: 'table', interest: 5 },
  waiting: { source: 'table', interest: 0.01, innocent: true },
} as const satisfies Record<string, Traits>;

export type ObservationKind = keyof typeof TRAITS;
export const OBSERVATION_KINDS = Object.keys(TRAITS) as ObservationKind[];

/** Something that the player in `seat` really did. It holds no words and no numbers about chat. */
export const observationSchema = z.object({
  kind: z.enum(OBSERVATION_KINDS),
  seat: z.int(),
  /** The accused, the other half of a pair, or the Capo whose team it was. */
  other: z.int().optional(),
  round: z.int(),
  /** A change that is large enough to make a scene of. */
  drastic: z.boolean().optional(),
  /** The chat lines whose statements it rests on, oldest first. */
  lineIds: z.array(z.number()).optional(),
});
export type Observation = z.infer<typeof observationSchema>;

export function traitsOf({ kind }: Pick<Observation, 'kind'>): Traits {
  return TRAITS[kind];
}

export function seatsIn(observations: readonly (Observation | null)[]): (number | undefined)[] {
  return observations.flatMap((observation) => [observation?.seat, observation?.other]);
}

/** Whether a listener would hear the two as one piece of news. A habit is news only once. */
export function isSameNews(a: Observation, b: Observation | null): boolean {
  if (b === null || a.kind !== b.kind) return false;
  const { source, pair } = traitsOf(a);
  const swapped = pair === true && a.seat === b.other && a.other === b.seat;
  const samePeople = swapped || (a.seat === b.seat && a.other === b.other);
  return samePeople && (a.round === b.round || source === 'chat' || pair === true);
}
