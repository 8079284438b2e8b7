import { roleSchema, sideSchema } from '@golare/game/shapes';
import { z } from 'zod';
import {
  count,
  faultsOfAttempt,
  legendSchema,
  MAX_ATTEMPTS,
  MAX_ROUNDS,
  MAX_SEATS,
  outcomeSchema,
  scoreSchema,
  seatIndex,
  voteSchema,
  word,
} from './fields.ts';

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
  legend: legendSchema,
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
  failedAttempts: count.max(MAX_ATTEMPTS),
  golade: z.array(seatIndex),
});

/** All that the picture shows, as plain JSON that can wait in a queue. */
export const recapSchema = z
  .object({
    version: z.literal(1),
    words: wordsSchema,
    /** Null for a cancelled game. */
    winner: sideSchema.nullable(),
    score: scoreSchema,
    seats: z.array(seatSchema).min(1).max(MAX_SEATS),
    /** The rounds that began, in order. */
    rounds: z.array(roundSchema).max(MAX_ROUNDS),
  })
  .superRefine(({ words, seats, rounds }, context) => {
    if (seats.some(({ role }) => words.roles[role] === undefined)) {
      const message = 'Give a word for every role at the table';
      context.addIssue({ code: 'custom', path: ['words', 'roles'], message });
    }
    for (const [index, round] of rounds.entries()) {
      for (const message of faultsOfAttempt(round, seats.length)) {
        context.addIssue({ code: 'custom', path: ['rounds', index], message });
      }
    }
  });

export type Recap = z.infer<typeof recapSchema>;
export type RecapWords = Recap['words'];
export type RecapSeat = z.infer<typeof seatSchema>;
export type RecapRound = z.infer<typeof roundSchema>;
