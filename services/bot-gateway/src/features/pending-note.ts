import { type GameState, type Language, languageSchema, noteRecipientSchema } from '@golare/game';
import {
  commandNames,
  endedNote,
  NOTE_MINUTES,
  type NoteEnding,
  parseTap,
  type Tap,
} from '@golare/screens';
import { Composer } from 'grammy';
import { z } from 'zod';
import type { GameContext } from '../context.ts';
import { languageHere } from './responses.ts';
import type { Feature } from './triggers.ts';

/** A /viska that is begun. It has its recipient and waits for its text, or the other way round. */
const noteSchema = z.object({
  v: z.literal(1),
  /** Null while someone who sits in several games has yet to pick one. */
  game: z.string().nullable(),
  round: z.number(),
  to: noteRecipientSchema,
  /** The text that came with the command, and the id of that message. */
  written: z.object({ text: z.string(), id: z.number() }).optional(),
  /** Who held each seat when the sender was shown the names. */
  holders: z.array(z.number().nullable()).default([]),
  /** The prompt, once a tap has told which message that is. */
  messageId: z.number().optional(),
  language: languageSchema.optional(),
  until: z.number().default(Number.POSITIVE_INFINITY),
});
export type PendingNote = z.infer<typeof noteSchema>;

const NOTE_MS = NOTE_MINUTES * 60_000;
/** A host who stops or starts the clock has not turned away from their note. */
const CLOCK_COMMANDS = [...commandNames('pause'), ...commandNames('resume')];

/**
 * The one rule for what is pending: any other command or tap, in any chat, ends it, and so do a few
 * minutes. Otherwise a later private line would be sent to a recipient long forgotten.
 */
export function endPendingNote(): Feature {
  const feature: Feature = new Composer();
  feature.use(async (ctx, next) => {
    const isAction = ctx.callbackQuery !== undefined || ctx.message?.text?.startsWith('/');
    const note = isAction ? await pendingNote(ctx) : null;
    if (note && !isPartOf(ctx, note)) await endNote(ctx, note, 'lapsed');
    await next();
  });
  return feature;
}

function isPartOf(ctx: GameContext, note: PendingNote): boolean {
  if (ctx.callbackQuery) return isTapOf(parseTap(ctx.callbackQuery.data ?? ''), ctx, note);
  return ctx.hasCommand(ctx.chat?.type === 'private' ? commandNames('cancel') : CLOCK_COMMANDS);
}

function isTapOf(tap: Tap | null, ctx: GameContext, note: PendingNote): boolean {
  switch (tap?.kind) {
    // These find out for themselves which note they belong to.
    case 'dropRelay':
    case 'sendNote':
      return true;
    case 'relayTo':
      return ctx.msgId === note.messageId;
    case 'chooseGame':
      return tap.topic === 'relay' && note.game === null;
    default:
      return false;
  }
}

export async function pendingNote(ctx: GameContext): Promise<PendingNote | null> {
  return noteSchema.safeParse(await ctx.dialog()).data ?? null;
}

export function hasLapsed(ctx: GameContext, { until }: PendingNote): boolean {
  return ctx.now() >= until;
}

/** What a note remembers of the game that it was begun in. */
export function noteIn({
  id,
  rounds,
  seats,
}: GameState): Pick<PendingNote, 'game' | 'round' | 'holders'> {
  return { game: id, round: rounds.length, holders: seats.map(({ userId }) => userId) };
}

/** Keeps a note for a few minutes from now, with the words for the sweep to end it with. */
export function keepNote(
  ctx: GameContext,
  language: Language,
  note: Omit<PendingNote, 'v' | 'until'>,
): void {
  const lapsed = { v: 1, text: endedNote(language, 'lapsed').text };
  const dialog = { ...note, v: 1, language, until: ctx.now() + NOTE_MS, lapsed };
  ctx.setDialog(dialog);
}

/** Forgets a note, and puts how it ended in place of its prompt. */
export async function endNote(
  ctx: GameContext,
  { messageId, language }: PendingNote,
  ending: NoteEnding,
): Promise<void> {
  ctx.setDialog(null);
  if (messageId === undefined) return;
  ctx.replaceInPrivate(messageId, endedNote(language ?? (await languageHere(ctx)), ending));
}
