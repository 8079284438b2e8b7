import { z } from 'zod';
import { observationSchema } from './observation.ts';
import { arcSchema, groupMoodSchema, outcomeSchema, temperSchema } from './story-schema.ts';

export const truthSchema = z.enum(['truth', 'half_truth', 'lie']);
export const stanceSchema = z.enum(['confronting', 'conspiring', 'confiding']);
const intensitySchema = z.enum(['vague', 'specific', 'pointed']);
const triggerKindSchema = z.enum(['slot', 'failed_job', 'kaos', 'close_vote']);

/** Plans are stored, so they hold seats and message ids: no names, no chat text and no dealt role. */
const plan = {
  v: z.literal(1),
  round: z.int(),
  /** Everyone whom it draws on. Erasing one of them erases the plan. */
  about: z.array(z.number()),
  temper: temperSchema,
};

export const whisperPlanSchema = z.object({
  ...plan,
  kind: z.literal('whisper'),
  /** The recipient, and their seat. */
  userId: z.number(),
  seat: z.int(),
  trigger: triggerKindSchema,
  /** How many whispers the recipient has had before this one. */
  serial: z.int(),
  stance: stanceSchema,
  intensity: intensitySchema,
  truth: truthSchema,
  /** The recipient's own behaviour, said to their face or as what people have noticed. */
  mirror: observationSchema.nullable(),
  angle: z.enum(['face', 'hearsay']),
  /** The seat that is gossiped about, and the one in the recipient's last whisper. */
  subject: z.int(),
  lastSubject: z.int().nullable(),
  /** What the subject really did. A lie usually leaves it out. */
  gossip: observationSchema.nullable(),
  /** A change in a third player that could not wait behind a contradiction. */
  aside: observationSchema.nullable().default(null),
  /** A tip that is passed on. Its source is left out. */
  tip: z
    .object({ about: z.int(), round: z.int(), kind: z.enum(['suspect', 'trusted']) })
    .nullable()
    .default(null),
  spin: z.enum(['against', 'for']),
  /** Somebody else has had the same gossip, with the opposite spin. */
  shared: z.boolean(),
  onlyYou: z.boolean(),
  /** Hints that someone unnamed plays the hero too hard. */
  heroHint: z.boolean(),
  messageIds: z.array(z.number()),
  overview: z.array(observationSchema),
});

export const remarkPlanSchema = z.object({
  ...plan,
  kind: z.literal('remark'),
  /** `call_out` is aimed at the player in `observation`. `table` leaves the chat unmentioned. */
  occasion: z.enum(['call_out', 'answer', 'table', ...groupMoodSchema.options]),
  observation: observationSchema.nullable(),
  /** The line to Guzman that he takes up, and its writer and whom it named. A call-out may follow. */
  answers: z
    .object({ lineId: z.number(), seat: z.int(), about: z.int().optional() })
    .nullable()
    .default(null),
});

export const narrationPlanSchema = z.object({
  ...plan,
  kind: z.literal('narration'),
  scene: z.enum(['opening', 'mission', 'reveal', 'finale']),
  arc: arcSchema,
  /** The rounds so far. For a reveal, the last is its own. */
  outcomes: z.array(outcomeSchema),
  winner: z.enum(['ligan', 'aina']).nullable(),
  /** Sista Chansen took the win from the side that had the points. */
  turned: z.boolean(),
  /** The group's dynamics, in one example. */
  observation: observationSchema.nullable(),
});

export const planSchema = z.discriminatedUnion('kind', [
  whisperPlanSchema,
  remarkPlanSchema,
  narrationPlanSchema,
]);

export type WhisperPlan = z.infer<typeof whisperPlanSchema>;
export type RemarkPlan = z.infer<typeof remarkPlanSchema>;
export type NarrationPlan = z.infer<typeof narrationPlanSchema>;
export type Plan = z.infer<typeof planSchema>;
export type Truth = z.infer<typeof truthSchema>;
export type Stance = z.infer<typeof stanceSchema>;
export type Intensity = z.infer<typeof intensitySchema>;
export type TriggerKind = z.infer<typeof triggerKindSchema>;
