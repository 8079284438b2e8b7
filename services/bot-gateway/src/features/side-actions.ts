import { type Command, type CommandOf, refusalOf, summarize } from '@golare/game';
import { relayDropped, relayPrompt, smallTalk, usedMenu } from '@golare/screens';
import type { StoredGame } from '@golare/store';
import { Composer } from 'grammy';
import { z } from 'zod';
import { attempt, languageHere, notify, refuse, showPage } from './responses.ts';
import { type Feature, onGameTap, type PersonContext } from './triggers.ts';

/** A /viska that has its recipient and waits for its text. */
const dialogSchema = z.object({
  v: z.literal(1),
  game: z.string(),
  round: z.number(),
  to: z.number().nullable(),
});
type Dialog = z.infer<typeof dialogSchema>;

/** Handles the buttons of /viska, /spana and /spaning, and every DM that is no command. */
export function sideActions(): Feature {
  const feature: Feature = new Composer();

  onGameTap(feature, 'watch', (ctx, game, { round, seat }) =>
    choose(ctx, game, { type: 'watch', actor: { userId: ctx.from.id }, round, target: seat }),
  );
  onGameTap(feature, 'investigate', (ctx, game, { seat }) =>
    choose(ctx, game, { type: 'investigate', actor: { userId: ctx.from.id }, target: seat }),
  );

  onGameTap(feature, 'relayTo', async (ctx, { id, state }, { round, seat }) => {
    if (ctx.chat.type !== 'private') return;
    const dialog: Dialog = { v: 1, game: id, round, to: seat };
    // Any acceptable text will do to learn whether the real one is worth asking for.
    const refusal = refusalOf(state, relayCommand(ctx, dialog, 'psst'), ctx.now());
    if (refusal) return refuse(ctx, state.language, refusal);
    if (round !== summarize(state).round) return refuse(ctx, state.language, { code: 'stale' });
    await ctx.store.players.saveDialog(ctx.from.id, dialog);
    showPage(ctx, relayPrompt(state, seat));
  });
  onGameTap(feature, 'dropRelay', async (ctx, { id, state }) => {
    if (ctx.chat.type !== 'private' || (await dialogOf(ctx))?.game !== id) return;
    await ctx.store.players.saveDialog(ctx.from.id, null);
    showPage(ctx, relayDropped(state.language));
  });

  feature.chatType('private').on('message', async (ctx) => {
    const dialog = await dialogOf(ctx);
    const game = dialog && (await ctx.game(dialog.game));
    if (game) await finishRelay(ctx, game, dialog);
    else ctx.say(smallTalk(await languageHere(ctx)));
  });
  return feature;
}

/** Runs the command and removes the menu's buttons. The outcome comes as its own message. */
async function choose(
  ctx: PersonContext,
  game: StoredGame,
  command: CommandOf<'watch' | 'investigate'>,
): Promise<void> {
  const played = await attempt(ctx, game, command);
  if (played && ctx.chat.type === 'private') ctx.replace(usedMenu(game.state, command.target));
}

async function finishRelay(ctx: PersonContext, game: StoredGame, dialog: Dialog): Promise<void> {
  const { language } = game.state;
  const { round, status } = summarize(game.state);
  const text = ctx.message?.text;
  // Words written a day later were hardly meant for a recipient long forgotten.
  if (round !== dialog.round || status === 'ended') notify(ctx, language, 'relayExpired');
  else if (text === undefined) return notify(ctx, language, 'textOnly');
  else {
    const played = await ctx.play(game.id, relayCommand(ctx, dialog, text));
    if (!played.ok) refuse(ctx, language, played.refusal);
    // A fault in the text can be put right, so the recipient is kept for another try.
    if (!played.ok && played.refusal.code.startsWith('text_')) return;
  }
  await ctx.store.players.saveDialog(ctx.from.id, null);
}

async function dialogOf(ctx: PersonContext): Promise<Dialog | null> {
  const player = await ctx.store.players.load(ctx.from.id);
  return dialogSchema.safeParse(player?.dialog).data ?? null;
}

function relayCommand(ctx: PersonContext, { to }: Dialog, text: string): Command {
  return { type: 'relay', actor: { userId: ctx.from.id }, to, text };
}
