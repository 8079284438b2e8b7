import { DEFAULT_LANGUAGE } from '@golare/game';
import { noticeText, refusalText } from '@golare/screens';
import { UnreadableGameError, unlessUnreadable } from '@golare/store';
import { Context } from 'grammy';
import type { Update } from 'grammy/types';
import type { ActiveGateway } from '../active-gateway.ts';
import { languageIn } from '../chat-language.ts';
import type { GameContext, TapAnswer } from '../context.ts';
import { features } from '../features/index.ts';
import { languageHere } from '../features/responses.ts';
import type { UpdateHandler } from '../receiving/inbox.ts';
import { chatIdOf, type StoredUpdate } from '../receiving/stored-update.ts';
import { tellSetAside } from '../set-aside.ts';
import type { Admission } from './admission.ts';
import { serveBrokenGame } from './broken-game-updates.ts';
import type { BrokenGames } from './broken-games.ts';
import type { Cause } from './command-runner.ts';
import { DialogReader } from './dialog-reader.ts';
import { type FlavorParts, flavorFor, type UpdateResponse } from './game-flavor.ts';

export interface HandlerParts extends Omit<FlavorParts, 'dialogs'> {
  readonly admission: Admission;
  readonly brokenGames: BrokenGames;
  wakeSender(): void;
}

/** Runs the features on an update, then stores their replies and answers its tap. */
export function createUpdateHandler(gateway: ActiveGateway, parts: HandlerParts): UpdateHandler {
  const { store, telegram, log } = gateway;
  const runFeatures = features().middleware();
  const dialogs = new DialogReader(store.players);

  async function serve(ctx: GameContext, { flooding, update }: StoredUpdate): Promise<void> {
    const { migrate_from_chat_id: from, migrate_to_chat_id: to, chat } = update.message ?? {};
    if (chat && (from ?? to))
      return parts.runner.moveChat({ from: from ?? chat.id, to: to ?? chat.id });
    if (!(await parts.admission.admits(ctx))) return;
    if (!flooding) return void (await runFeatures(ctx, async () => undefined));
    const text = noticeText(await languageHere(ctx), 'flood');
    if (ctx.callbackQuery) ctx.answer({ text, alert: true });
    else ctx.say({ text });
  }

  /** Answers a tap directly and does not wait, since a late answer changes nothing. */
  function answerTap({ update }: StoredUpdate, { text, alert, url }: TapAnswer): void {
    if (!update.callback_query) return;
    telegram.api
      .answerCallbackQuery(update.callback_query.id, { text, show_alert: alert, url })
      .catch((err: unknown) => log.debug({ err }, 'Could not answer a tap'));
  }

  function begin(
    stored: StoredUpdate,
    how: Pick<Cause, 'again' | 'storesVote'>,
  ): { ctx: GameContext; response: UpdateResponse } {
    const trace = `update-${stored.update.update_id}`;
    const response: UpdateResponse = { replies: [], answer: null, played: false, settled: false };
    const cause = { id: trace, trace, ...how };
    const flavor = flavorFor(gateway, { ...parts, dialogs }, { stored, response, cause });
    const base = new Context(stored.update as Update, telegram.api, telegram.me);
    return { ctx: Object.assign(base, flavor), response };
  }

  async function respond(
    ctx: GameContext,
    stored: StoredUpdate,
    response: UpdateResponse,
  ): Promise<void> {
    const id = stored.update.update_id;
    const { replies: messages, settled: alreadySettled, answer, sender } = response;
    if (sender?.dialog) dialogs.expect(sender.userId);
    if (!alreadySettled || messages.length > 0 || sender) {
      await store.updates.settle({ id, messages, alreadySettled, sender, trace: `update-${id}` });
    }
    if (sender?.dialog === null && ctx.chat?.type === 'private') dialogs.dismiss(sender.userId);
    if (messages.length > 0) parts.wakeSender();
    if (answer) answerTap(stored, answer);
  }

  return {
    async handle(stored, again) {
      const { ctx, response } = begin(stored, { again });
      await serve(ctx, stored).catch((error: unknown) => {
        if (!(error instanceof UnreadableGameError)) throw error;
        return serveBrokenGame(ctx, error, parts.brokenGames);
      });
      if (ctx.callbackQuery)
        response.answer ??= { text: refusalText(await languageHere(ctx), { code: 'stale' }) };
      await respond(ctx, stored, response);
    },
    async countVote({ payload, ballot }, again) {
      const { ctx, response } = begin(payload, { again, storesVote: ballot });
      await serve(ctx, payload).catch(unlessUnreadable);
      if (response.played) await respond(ctx, payload, response);
      return response.played;
    },
    async notifyFailure(stored) {
      const language = await languageIn(store, chatIdOf(stored)).catch(() => DEFAULT_LANGUAGE);
      answerTap(stored, { text: noticeText(language, 'tryAgain'), alert: true });
      if (!stored.update.message) return;
      await tellSetAside(store, chatIdOf(stored), 'update').then(parts.wakeSender, (error) =>
        gateway.report(error, 'Could not tell a chat'),
      );
    },
  };
}
