import { sideSchema } from '@golare/game/shapes';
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
  title: word,
  headline: word,
  subtitle: z.string(),
  sides: z.record(sideSchema, word),
  outcomes: z.record(outcomeSchema, word),
  legend: legendSchema,
});

/** A Capo's time-out has no team and no votes. */
const attemptSchema = z.object({
  capo: seatIndex,
  team: z.array(seatIndex),
  votes: z.array(voteSchema),
  approved: z.boolean(),
});

const roundSchema = z.object({
  heading: word,
  outcome: outcomeSchema,
  golaCount: count.max(MAX_SEATS),
  attempts: z.array(attemptSchema).min(1).max(MAX_ATTEMPTS),
});

/** A running game's attempts and results. It has no place for a role, or for who golade. */
export const historySchema = z
  .object({
    words: wordsSchema,
    score: scoreSchema,
    seats: z
      .array(z.object({ name: z.string(), standIn: z.boolean() }))
      .min(1)
      .max(MAX_SEATS),
    rounds: z.array(roundSchema).min(1).max(MAX_ROUNDS),
  })
  .superRefine(({ seats, rounds }, context) => {
    for (const [index, { attempts }] of rounds.entries()) {
      for (const message of attempts.flatMap((one) => faultsOfAttempt(one, seats.length))) {
        context.addIssue({ code: 'custom', path: ['rounds', index], message });
      }
    }
  });

export type GameHistory = z.infer<typeof historySchema>;
export type HistoryRound = z.infer<typeof roundSchema>;
