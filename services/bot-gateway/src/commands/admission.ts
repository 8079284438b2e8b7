import { blockedNotice, commandNames, notAllowedNotice, parseTap } from '@golare/screens';
import { type AccessVerdict, accessOf } from '@golare/store';
import { LRUCache } from 'lru-cache';
import type { ActiveGateway } from '../active-gateway.ts';
import type { GameContext } from '../context.ts';
import { isPresent } from '../features/member-status.ts';
import { languageHere, notify } from '../features/responses.ts';

/** Keeps out the groups that are blocked, or not in `ALLOWED_CHATS`. */
export interface Admission {
  /** Tells whether an update may be served. If not, its group is told why, once. */
  admits(ctx: GameContext): Promise<boolean>;
  /** Drops what is known of the groups, since the operator has changed one. */
  reset(): void;
}

const REMEMBERED_GROUPS = 5000;

export function createAdmission(
  { store, allowedChats, log }: ActiveGateway,
  wakeSender: () => void,
): Admission {
  const remember = (): LRUCache<number, true> => new LRUCache({ max: REMEMBERED_GROUPS });
  let admitted = remember();

  async function turnAway(ctx: GameContext, chatId: number, why: AccessVerdict): Promise<void> {
    const language = await languageHere(ctx);
    const { text } = why === 'blocked' ? blockedNotice(language) : notAllowedNotice(chatId);
    const trace = `update-${ctx.update.update_id}`;
    const threadId = ctx.msg?.is_topic_message ? ctx.msg.message_thread_id : undefined;
    const content = { v: 1, text } as const;
    const message = {
      key: `${trace}/closed`,
      chatId,
      threadId,
      content,
      priority: 'notice',
    } as const;
    if (!(await store.access.turnAway({ chatId, title: ctx.chat?.title, message, trace }))) return;
    log.warn({ trace, chat: chatId, why }, 'Turned a group away');
    wakeSender();
  }

  return {
    async admits(ctx) {
      const id = ctx.chat?.id ?? 0;
      // A verdict that is read during a reset goes to the cache that the reset drops.
      const known = admitted;
      if (id >= 0 || known.get(id) || !wantsAnswer(ctx)) return true;
      const group = await store.access.load(id);
      const verdict = accessOf(group, allowedChats);
      if (verdict === 'allowed') {
        if (group.turnedAway) await store.access.clearTurnedAway(id);
        known.set(id, true);
        return true;
      }
      // A game that began before its group left the list is played to its end.
      if (!opensGame(ctx) && (await store.games.liveInChat(id))) return true;
      if (ctx.callbackQuery) notify(ctx, await languageHere(ctx), 'groupClosed');
      if (!group.turnedAway) await turnAway(ctx, group.chatId, verdict);
      return false;
    },
    reset() {
      admitted = remember();
    },
  };
}

/** The other updates tell of a new title or of someone who left, which is noted in any group. */
function wantsAnswer({ message, callbackQuery, myChatMember }: GameContext): boolean {
  if (myChatMember) return isPresent(myChatMember.new_chat_member);
  return Boolean(callbackQuery ?? message?.text);
}

function opensGame(ctx: GameContext): boolean {
  const isRematch = parseTap(ctx.callbackQuery?.data ?? '')?.kind === 'rematch';
  return isRematch || ctx.hasCommand(commandNames('newGame'));
}
