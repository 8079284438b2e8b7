import { gameEventSchema } from '@golare/game/shapes';
import { z } from 'zod';

const v = z.literal(1);
/** The group's message that tells of the cause. Nothing may give it away by arriving first. */
const afterKey = z.string().optional();

const eventWork = z.object({
  v,
  kind: z.literal('event'),
  event: gameEventSchema,
  /** The game's version when the event happened. */
  version: z.number(),
  at: z.number(),
  afterKey,
  /** The event has waited for the tone model, and this task does what was put off. */
  resumed: z.boolean().optional(),
});

/** The payload of a task. It names chat lines by id, and never holds their text. */
export const workSchema = z.discriminatedUnion('kind', [
  z.object({ v, kind: z.literal('count'), messageIds: z.array(z.number()) }),
  eventWork,
  z.object({ v, kind: z.literal('whisper'), key: z.string(), expiresAt: z.number(), afterKey }),
  z.object({ v, kind: z.literal('remark'), key: z.string(), expiresAt: z.number() }),
  /** New prose for the held message `key`, to stand between `before` and `after`. */
  z.object({
    v,
    kind: z.literal('narrate'),
    key: z.string(),
    scene: z.enum(['opening', 'mission', 'reveal', 'finale']),
    round: z.number(),
    before: z.string(),
    after: z.string(),
    heldUntil: z.number(),
    /** A `prepare` task has had its turn with the model, and this one asks for nothing more. */
    prepared: z.boolean().optional(),
  }),
  /** Prose for the mission of a round that has yet to open. */
  z.object({ v, kind: z.literal('prepare'), round: z.number() }),
  /** `next` is the task of an event that waits for the corrections. */
  z.object({
    v,
    kind: z.literal('relabel'),
    round: z.number(),
    next: z.object({ key: z.string(), payload: eventWork }).optional(),
  }),
  /** The picture of the held message `key`, which says what it shows. */
  z.object({ v, kind: z.literal('draw'), key: z.string() }),
]);
export type Work = z.infer<typeof workSchema>;
export type WorkOf<K extends Work['kind']> = Extract<Work, { kind: K }>;

export interface NewTask {
  /** Names the cause. A second task with the same key is ignored. */
  key: string;
  queue: string;
  payload: Work;
}
