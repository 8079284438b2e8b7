import { type Command, refusalOf, seatOf, summarize } from '@golare/game';
import { endedNote, noteKept, noteMenu, relayPrompt, smallTalk } from '@golare/screens';
import type { StoredGame } from '@golare/store';
import { Composer } from 'grammy';
import {
  endNote,
  hasLapsed,
  keepNote,
  noteIn,
  type PendingNote,
  pendingNote,
} from './pending-note.ts';
import { attempt, languageHere, notify, refuse, showPage } from './responses.ts';
import { type Feature, onGameTap, onTap, type PersonContext } from './triggers.ts';

/** Handles the buttons of /viska, and every DM that is no command. */
export function notes(): Feature {
  const feature: Feature = new Composer();

  onGameTap(feature, 'relayTo', async (ctx, { state }, { round, to }) => {
    if (ctx.chat.type !== 'private') return;
    if (round !== summarize(state).round) return refuse(ctx, state.language, { code: 'stale' });
    const note = { ...noteIn(state), to, messageId: ctx.msgId };
    // Any acceptable text will do to learn whether the real one is worth asking for.
    const refusal = refusalOf(state, relayCommand(ctx, note, 'psst'), ctx.now());
    if (refusal) return refuse(ctx, state.language, refusal);
    keepNote(ctx, state.language, note);
    showPage(ctx, relayPrompt(state, to));
  });

  onGameTap(feature, 'sendNote', async (ctx, game, tap) => {
    if (ctx.chat.type !== 'private') return;
    const { language } = game.state;
    const note = await pendingNote(ctx);
    const isThisNote = note?.game === game.id && note.written?.id === tap.note;
    if (!isThisNote || !note.written) return showPage(ctx, endedNote(language, 'over'));
    if (hasLapsed(ctx, note)) {
      ctx.setDialog(null);
      return showPage(ctx, endedNote(language, 'lapsed'));
    }
    const command = relayCommand(ctx, { ...note, to: tap.to }, note.written.text);
    if (await attempt(ctx, game, command)) {
      await endNote(ctx, { ...note, messageId: ctx.msgId }, 'sent');
    }
  });

  onTap(feature, 'dropRelay', async (ctx, { game }) => {
    if (ctx.chat.type !== 'private') return;
    const note = await pendingNote(ctx);
    const isThisNote = note?.game === game && isPromptOf(note, ctx.msgId ?? 0);
    if (isThisNote) ctx.setDialog(null);
    const language = (await ctx.game(game))?.state.language ?? (await languageHere(ctx));
    showPage(ctx, endedNote(language, isThisNote ? 'dropped' : 'over'));
  });

  feature.chatType('private').on('message', async (ctx) => {
    const note = await pendingNote(ctx);
    const game = note?.game && !note.written ? await ctx.game(note.game) : null;
    if (note && game) return takeText(ctx, game, note);
    if (note) await endNote(ctx, note, 'lapsed');
    ctx.say(smallTalk(await languageHere(ctx)));
  });
  return feature;
}

/** Whether a message is a note's prompt. Until one is tapped, only its order in the chat is known. */
function isPromptOf({ messageId, written }: PendingNote, tapped: number): boolean {
  return messageId === undefined ? tapped > (written?.id ?? 0) : tapped === messageId;
}

/** Keeps the text that came with /viska, until its game and its recipient have been picked. */
export async function keepWrittenNote(ctx: PersonContext, text: string): Promise<void> {
  const written = { text, id: ctx.msgId ?? 0 };
  keepNote(ctx, await languageHere(ctx), { game: null, round: 0, to: null, holders: [], written });
}

/** Asks who is to have a text that is already written. It gives false if there is no such text. */
export async function offerWrittenNote(
  ctx: PersonContext,
  { state }: StoredGame,
): Promise<boolean> {
  const note = await pendingNote(ctx);
  const seat = seatOf(state, ctx.from.id);
  if (!note?.written || hasLapsed(ctx, note) || seat === null) return false;
  const refusal = refusalOf(state, relayCommand(ctx, note, note.written.text), ctx.now());
  if (refusal) {
    ctx.setDialog(null);
    refuse(ctx, state.language, refusal);
  } else {
    keepNote(ctx, state.language, { ...note, ...noteIn(state) });
    showPage(ctx, noteMenu(state, seat, note.written.id));
  }
  return true;
}

/** Answers /avbryt in private, where it cancels what is pending there and never a game. */
export async function cancelInPrivate(ctx: PersonContext): Promise<void> {
  const language = await languageHere(ctx);
  const note = await pendingNote(ctx);
  if (!note) return notify(ctx, language, 'nothingToCancel');
  await endNote(ctx, note, 'dropped');
  ctx.say(endedNote(language, 'dropped'));
}

async function takeText(ctx: PersonContext, game: StoredGame, note: PendingNote): Promise<void> {
  const { language } = game.state;
  const { round, status } = summarize(game.state);
  const isRoundOver = round !== note.round || status === 'ended';
  if (isRoundOver || hasLapsed(ctx, note)) {
    notify(ctx, language, isRoundOver ? 'relayExpired' : 'noteLapsed');
    return endNote(ctx, note, 'lapsed');
  }
  const text = ctx.message?.text;
  if (text === undefined) return notify(ctx, language, 'textOnly');
  const played = await ctx.play(game.id, relayCommand(ctx, note, text));
  if (played.ok) return endNote(ctx, note, 'sent');

  // A pause passes and a text can be put right, so the recipient is kept for another try.
  const { code } = played.refusal;
  const isPause = code === 'paused' || code === 'closing';
  if (isPause) ctx.say(noteKept(language));
  else refuse(ctx, language, played.refusal);
  if (isPause || code.startsWith('text_')) keepNote(ctx, language, note);
  else await endNote(ctx, note, 'lapsed');
}

function relayCommand(
  ctx: PersonContext,
  { to, holders }: Pick<PendingNote, 'to' | 'holders'>,
  text: string,
): Command {
  const meantFor = typeof to === 'number' ? holders[to] : null;
  return { type: 'relay', actor: { userId: ctx.from.id }, to, text, meantFor };
}
