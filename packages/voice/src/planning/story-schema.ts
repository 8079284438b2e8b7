import { z } from 'zod';

export const arcSchema = z.enum(['outset', 'rising', 'cracks', 'comeback', 'hunted', 'showdown']);
export const temperSchema = z.enum(['hungry', 'smug', 'wary', 'furious', 'paranoid']);
export const groupMoodSchema = z.enum(['tense', 'nervous', 'friendly', 'quiet']);
export const outcomeSchema = z.enum(['success', 'fail', 'kaos_fail']);

/** The story's keys in `guzman_context`. It also parses a context that has none of them yet. */
export const storySchema = z.object({
  storyArc: arcSchema.default('outset'),
  /** Guzman's own. */
  mood: temperSchema.default('hungry'),
  roundSummaries: z
    .array(
      z.object({
        round: z.int(),
        outcome: outcomeSchema,
        attempts: z.int(),
        /** Null if the chat was not analysed before the next round began. */
        groupMood: groupMoodSchema.nullable(),
      }),
    )
    .default([]),
});

export type Story = z.infer<typeof storySchema>;
export type Arc = Story['storyArc'];
export type Temper = Story['mood'];
