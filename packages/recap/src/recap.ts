import { roleSchema, sideSchema } from '@golare/game/shapes';
import { z } from 'zod';

const MAX_ROUNDS = 5;
const MAX_SEATS = 10;

const word = z.string().min(1);
const count = z.int().nonnegative();
/** A position in `seats`, from 0. */
const seatIndex = count;

const outcomeSchema = z.enum(['success', 'fail', 'kaos_fail', 'unfinished']);
const voteSchema = z.enum(['ja', 'nej', 'none']);

/** Every word in the picture, as plain text (not HTML) in the group's language. */
const wordsSchema = z.object({
  /** Typed in the corner of the sheet: "Guzmans akt". */
  title: word,
  /** The headline: "Ligan vinner", or that the game was cancelled. */
  winner: word,
  /** One sentence, such as how Sista Chansen went. May be empty. */
  subtitle: z.string(),
  sides: z.record(sideSchema, word),
  /** A word for each role that a seat has. */
  roles: z.partialRecord(roleSchema, word),
  /** One short word each: "Lyckad", "Golad", "Kaos", "Avbruten". */
  outcomes: z.record(outcomeSchema, word),
  /** A word or two for each mark. `standIn` also follows a stand-in's role. */
  legend: z.object({
    capo: word,
    team: word,
    golade: word,
    ja: word,
    nej: word,
    failedAttempt: word,
    standIn: word,
  }),
});

const seatSchema = z.object({ name: z.string(), role: roleSchema, standIn: z.boolean() });

const roundSchema = z.object({
  /** "Stöt 1". */
  heading: word,
  outcome: outcomeSchema,
  /** Capo and team of the last attempt. The team is empty if none was proposed. */
  capo: seatIndex.nullable(),
  team: z.array(seatIndex),
  /** The last ballot, in seat order. Empty if none was held. */
  votes: z.array(voteSchema),
  failedAttempts: count.max(3),
  golade: z.array(seatIndex),
});

/** All that the picture shows, as plain JSON that can wait in a queue. */
export const recapSchema = z
  .object({
    version: z.literal(1),
    words: wordsSchema,
    /** Null for a cancelled game. */
    winner: sideSchema.nullable(),
    score: z.record(sideSchema, count.max(MAX_ROUNDS)),
    seats: z.array(seatSchema).min(1).max(MAX_SEATS),
    /** The rounds that began, in order. */
    rounds: z.array(roundSchema).max(MAX_ROUNDS),
  })
  .superRefine(({ words, seats, rounds }, context) => {
    if (seats.some(({ role }) => words.roles[role] === undefined)) {
      const message = 'Give a word for every role at the table';
      context.addIssue({ code: 'custom', path: ['words', 'roles'], message });
    }
    for (const [index, { capo, team, golade, votes }] of rounds.entries()) {
      const refuse = (message: string): void =>
        context.addIssue({ code: 'custom', path: ['rounds', index], message });
      if ([capo ?? 0, ...team].some((seat) => seat >= seats.length)) {
        refuse('Give the Capo and the team as positions in seats, from 0');
      }
      if (golade.some((seat) => !team.includes(seat))) {
        refuse('List only members of the team in golade');
      }
      if (votes.length > 0 && votes.length !== seats.length) {
        refuse('Give one vote for each seat, or none at all');
      }
    }
  });

export type Recap = z.infer<typeof recapSchema>;
export type RecapWords = Recap['words'];
export type RecapSeat = z.infer<typeof seatSchema>;
export type RecapRound = z.infer<typeof roundSchema>;
