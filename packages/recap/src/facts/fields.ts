import { sideSchema } from '@golare/game/shapes';
import { z } from 'zod';

export const MAX_ROUNDS = 5;
export const MAX_ATTEMPTS = 3;
export const MAX_SEATS = 10;

export const word = z.string().min(1);
export const count = z.int().nonnegative();
/** A position in `seats`, from 0. */
export const seatIndex = count;

/** The game's outcomes and votes, with a word for each that is missing. */
export const outcomeSchema = z.enum(['success', 'fail', 'kaos_fail', 'unfinished']);
export const voteSchema = z.enum(['ja', 'nej', 'none']);
export const scoreSchema = z.record(sideSchema, count.max(MAX_ROUNDS));

/** A word or two for each mark. `standIn` stands under a stand-in's name. */
export const legendSchema = z.object({
  capo: word,
  team: word,
  golade: word,
  ja: word,
  nej: word,
  failedAttempt: word,
  standIn: word,
});

export type DrawnOutcome = z.infer<typeof outcomeSchema>;
export type Legend = z.infer<typeof legendSchema>;

/** What one column of the grid shows. */
export interface AttemptFacts {
  capo: number | null;
  team: number[];
  votes: z.infer<typeof voteSchema>[];
  golade?: number[];
}

/** Says how to mend an attempt that does not fit a table of `seats`. */
export function faultsOfAttempt(attempt: AttemptFacts, seats: number): string[] {
  const { capo, team, votes, golade = [] } = attempt;
  const checks = {
    'Give the Capo and the team as positions in seats, from 0': [capo ?? 0, ...team].some(
      (seat) => seat >= seats,
    ),
    'List only members of the team in golade': golade.some((seat) => !team.includes(seat)),
    'Give one vote for each seat, or none at all': votes.length > 0 && votes.length !== seats,
  };
  return Object.entries(checks).flatMap(([remedy, isWrong]) => (isWrong ? remedy : []));
}
