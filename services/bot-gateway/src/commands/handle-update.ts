import { DEFAULT_LANGUAGE } from '@golare/game';
import { type Content, noticeText, refusalText } from '@golare/screens';
import {
  type NewMessage,
  type Player,
  type Settlement,
  UnreadableGameError,
  unlessUnreadable,
} from '@golare/store';
import { Context } from 'grammy';
import type { Update } from 'grammy/types';
import type { ActiveGateway } from '../active-gateway.ts';
import { languageIn } from '../chat-language.ts';
import type { GameContext, GameFlavor, TapAnswer } from '../context.ts';
import { features } from '../features/index.ts';
import { languageHere } from '../features/responses.ts';
import type { UpdateHandler } from '../receiving/inbox.ts';
import { chatIdOf, type StoredUpdate } from '../receiving/stored-update.ts';
import { tellSetAside } from '../set-aside.ts';
import type { MemberLookup } from '../telegram/member-lookup.ts';
import type { Admission } from './admission.ts';
import { serveBrokenGame } from './broken-game-updates.ts';
import type { BrokenGames } from './broken-games.ts';
import type { Cause, CommandRunner } from './command-runner.ts';
import { splitContent } from './commit-rows.ts';
import { DialogReader } from './dialog-reader.ts';
import type { LostChats } from './lost-chats.ts';

export interface HandlerParts {
  readonly admission: Admission;
  readonly runner: CommandRunner;
  readonly lostChats: LostChats;
  readonly brokenGames: BrokenGames;
  readonly member: MemberLookup;
  wakeSender(): void;
}

/** The replies and the tap's answer that the features have given to one update. */
interface Response {
  readonly replies: NewMessage[];
  answer: TapAnswer | null;
  sender?: Settlement['sender'];
  /** Whether a command of it has been committed, now or by an earlier try. */
  played: boolean;
  /** Whether a commit has already marked the update as handled. */
  settled: boolean;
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
  ): { ctx: GameContext; response: Response } {
    const trace = `update-${stored.update.update_id}`;
    const response: Response = { replies: [], answer: null, played: false, settled: false };
    const cause = { id: trace, trace, ...how };
    const flavor = flavorFor(gateway, { ...parts, dialogs }, { stored, response, cause });
    const base = new Context(stored.update as Update, telegram.api, telegram.me);
    return { ctx: Object.assign(base, flavor), response };
  }

  async function respond(
    ctx: GameContext,
    stored: StoredUpdate,
    response: Response,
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

function flavorFor(
  { store, log, clock, quickRoundSeconds }: ActiveGateway,
  { runner, lostChats, member, dialogs }: HandlerParts & { dialogs: DialogReader },
  { stored, response, cause }: { stored: StoredUpdate; response: Response; cause: Cause },
): GameFlavor {
  const { message, callback_query: tap, update_id: id } = stored.update;
  const here = chatIdOf(stored);
  const userId = (message ?? tap)?.from?.id ?? 0;
  const place = message ?? tap?.message;
  // A reply in a plain supergroup carries a thread id too, but Telegram refuses that one.
  const threadId = place?.is_topic_message ? place.message_thread_id : undefined;
  // A tap in a group is one command, so its commit can settle it and save a round trip.
  const settlesUpdate = tap && here < 0 ? id : undefined;
  let senderRow: Promise<Player | null> | undefined;

  function storedSender(): Promise<Player | null> {
    senderRow ??= store.players.load(userId);
    return senderRow;
  }

  function reply(
    content: Content,
    to: Pick<NewMessage, 'chatId' | 'threadId' | 'messageId'>,
  ): void {
    // In a group, replies yield to the game, so that one member's commands cannot hold it up.
    // So does a picture anywhere, or the game's messages would wait while it is drawn.
    const priority = (to.chatId ?? here) < 0 || content.picture ? 'refresh' : 'notice';
    for (const part of splitContent(content)) {
      const key = `${cause.id}/reply-${response.replies.length}`;
      response.replies.push({ key, ...to, content: part.content, priority });
    }
  }

  return {
    store,
    log,
    defaultRoundSeconds: quickRoundSeconds,
    now: () => Math.floor(clock.now()),
    game: (gameId) => runner.load(gameId),
    member,
    async play(gameId, command) {
      const played = await runner.play(gameId, command, { ...cause, settlesUpdate });
      response.played ||= played.ok;
      response.settled ||= settlesUpdate !== undefined && played.ok && played.events.length > 0;
      return played;
    },
    openLobby: (setup, alertFor) =>
      runner.open(setup, { chatId: here, threadId: threadId ?? null, alertFor }, cause),
    say: (content, chatId = here) =>
      reply(content, { chatId, threadId: chatId === here ? threadId : undefined }),
    replace: (content) =>
      reply(content, { chatId: here, threadId, messageId: tap?.message?.message_id }),
    replaceInPrivate: (messageId, content) => reply(content, { chatId: userId, messageId }),
    storedSender,
    dialog: async () =>
      response.sender ? response.sender.dialog : dialogs.read(userId, here > 0, storedSender),
    setDialog(dialog) {
      response.sender = { userId, dialog };
    },
    answer(answer) {
      response.answer = answer;
    },
    losePlayer: (lost) => lostChats.player(lost, cause),
    loseGroup: () => lostChats.group(here, cause),
  };
}
