import type { Content } from '@golare/screens';
import type { NewMessage, Player, Settlement } from '@golare/store';
import type { ActiveGateway } from '../active-gateway.ts';
import type { GameFlavor, TapAnswer } from '../context.ts';
import { chatIdOf, type StoredUpdate } from '../receiving/stored-update.ts';
import type { MemberLookup } from '../telegram/member-lookup.ts';
import type { Cause, CommandRunner } from './command-runner.ts';
import { splitContent } from './commit-rows.ts';
import type { DialogReader } from './dialog-reader.ts';
import type { LostChats } from './lost-chats.ts';

export interface FlavorParts {
  readonly runner: CommandRunner;
  readonly lostChats: LostChats;
  readonly member: MemberLookup;
  readonly dialogs: DialogReader;
}

/** The replies and the tap's answer that the features have given to one update. */
export interface UpdateResponse {
  readonly replies: NewMessage[];
  answer: TapAnswer | null;
  sender?: Settlement['sender'];
  /** Whether a command of it has been committed, now or by an earlier try. */
  played: boolean;
  /** Whether a commit has already marked the update as handled. */
  settled: boolean;
}

/** Gives what the features may do with one update. What they say is gathered in `response`. */
export function flavorFor(
  { store, log, clock, quickRoundSeconds }: ActiveGateway,
  { runner, lostChats, member, dialogs }: FlavorParts,
  { stored, response, cause }: { stored: StoredUpdate; response: UpdateResponse; cause: Cause },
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
