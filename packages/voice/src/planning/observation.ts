import { z } from 'zod';

/** Where a fact comes from. Only `table` is said of a decliner. */
export type Source = 'contradiction' | 'statement' | 'chat' | 'silence' | 'change' | 'table';

interface Traits {
  readonly source: Source;
  /** How good gossip it makes, against the other kinds. */
  readonly interest: number;
  /** An innocent thing needs more twisting than one that already looks bad. */
  readonly innocent?: true;
  /** Said of two players together, and stored once for each. */
  readonly pair?: true;
  /** It holds until it is taken back, so it is the same news in every round. */
  readonly standing?: true;
  /** It rests on the tone of lines, which is too unsure to be called true. */
  readonly impression?: true;
}

const TRAITS = {
  broke_promise: { source: 'contradiction', interest: 30 },
  rival_claims: { source: 'contradiction', interest: 30, pair: true, standing: true },
  rival_reports: { source: 'contradiction', interest: 25, pair: true, standing: true },
  flipped: { source: 'contradiction', interest: 14, standing: true },
  backed_suspect: { source: 'contradiction', interest: 12, standing: true },
  pact: { source: 'contradiction', interest: 12, pair: true, standing: true },
  talked_about: { source: 'contradiction', interest: 10, standing: true },
  claims_role: { source: 'statement', interest: 7, standing: true },
  reports_spaning: { source: 'statement', interest: 9, standing: true },
  feud: { source: 'statement', interest: 8, pair: true, standing: true },
  accuses: { source: 'statement', interest: 6, standing: true },
  vouches: { source: 'statement', interest: 5, standing: true, innocent: true },
  wants_off_team: { source: 'statement', interest: 5 },
  wants_on_team: { source: 'statement', interest: 4, innocent: true },
  promises_vote: { source: 'statement', interest: 3, innocent: true },
  same_target: { source: 'statement', interest: 2, pair: true, standing: true },
  says_away: { source: 'statement', interest: 1, innocent: true },
  defensive: { source: 'chat', interest: 5, standing: true, impression: true },
  chaotic: { source: 'chat', interest: 4, innocent: true, standing: true, impression: true },
  chatty: { source: 'chat', interest: 2, innocent: true, standing: true },
  calm: { source: 'chat', interest: 2, innocent: true, standing: true, impression: true },
  never_spoke: { source: 'silence', interest: 6, innocent: true, standing: true },
  long_silence: { source: 'silence', interest: 7 },
  went_quiet: { source: 'change', interest: 10 },
  fading: { source: 'change', interest: 8 },
  lashed_out: { source: 'change', interest: 10, impression: true },
  woke_up: { source: 'change', interest: 8 },
  voted_no: { source: 'table', interest: 2 },
  lone_no: { source: 'table', interest: 8 },
  no_to_own_team: { source: 'table', interest: 6 },
  voted_yes: { source: 'table', interest: 0.25, innocent: true },
  skipped_vote: { source: 'table', interest: 4 },
  votes_alike: { source: 'table', interest: 2, pair: true, standing: true },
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

/** The forms of a kind that need words of their own. Each comment gives the kind's plain form. */
const variantSchema = z.enum([
  // `claims_role`: claims to be Högra Hand.
  'claims_loyalty',
  'claims_guilt',
  // `reports_spaning`: says that it found a Golare.
  'reports_clean',
  // `promises_vote`: the ballot is still to close.
  'kept_promise',
  // `wants_on_team` and `wants_off_team`: said of somebody else.
  'volunteers',
  'begs_off',
  // `rival_reports`: two players disagree about a third.
  'two_reports',
  // `flipped`: from vouching to accusing.
  'came_round',
  // `backed_suspect`: voted for the team.
  'picked_suspect',
  // `talked_about`: accused.
  'wanted_off',
  'reported_on',
]);

/** Something that the player in `seat` really did. It holds no words and no numbers about chat. */
export const observationSchema = z.object({
  kind: z.enum(OBSERVATION_KINDS),
  variant: variantSchema.optional(),
  seat: z.int(),
  /** The one spoken of, the other half of a pair, or the Capo whose team it was. */
  other: z.int().optional(),
  /** The one whom a pair spoke of. */
  third: z.int().optional(),
  round: z.int(),
  /** The vote that was promised. */
  promised: z.enum(['ja', 'nej']).optional(),
  /** The ballot that a statement is set beside. */
  attempt: z.int().optional(),
  /** A change that is large enough to make a scene of. */
  drastic: z.boolean().optional(),
  /** The chat lines whose statements it rests on, oldest first. */
  lineIds: z.array(z.number()).optional(),
});
export type Observation = z.infer<typeof observationSchema>;

/** What a language has words for. */
export type DeedKey = ObservationKind | z.infer<typeof variantSchema>;

export function deedKeyOf({ kind, variant }: Observation): DeedKey {
  return variant ?? kind;
}

export function traitsOf({ kind }: Pick<Observation, 'kind'>): Traits {
  return TRAITS[kind];
}

export function seatsIn(observations: readonly (Observation | null)[]): number[] {
  return observations
    .flatMap((seen) => [seen?.seat, seen?.other, seen?.third])
    .filter((seat) => seat !== undefined);
}

/** Whether a listener would hear the two as one piece of news. */
export function isSameNews(a: Observation, b: Observation | null): boolean {
  if (b === null || deedKeyOf(a) !== deedKeyOf(b) || a.third !== b.third) return false;
  const { pair, standing } = traitsOf(a);
  const swapped = pair === true && a.seat === b.other && a.other === b.seat;
  const samePeople = swapped || (a.seat === b.seat && a.other === b.other);
  const sameTime = a.round === b.round && a.attempt === b.attempt && a.promised === b.promised;
  return samePeople && (standing === true || sameTime);
}
