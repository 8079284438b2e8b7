import { withGroupNote } from '@golare/screens';
import type { ClaimedMessage, SendResult, StoredContent } from '@golare/store';
import { type Api, InputFile } from 'grammy';
import type { InlineKeyboardMarkup } from 'grammy/types';

/** The one Bot API call that brings a message closer to what its row asks for. */
export interface NextCall {
  readonly kind: 'send' | 'picture' | 'edit' | 'pin';
  make(api: Api): Promise<SendResult>;
}

/** Where a message goes, and how much of it is there already. */
type Placement = Pick<
  ClaimedMessage,
  'chatId' | 'threadId' | 'groupTitle' | 'messageId' | 'revision' | 'shownRevision' | 'attempts'
>;

const HTML = { parse_mode: 'HTML' } as const;
const TEXT = { ...HTML, link_preview_options: { is_disabled: true } } as const;

/** Whether a message has a picture that no worker has been asked for yet. */
export function needsDrawing(row: ClaimedMessage, { picture }: StoredContent): boolean {
  const isFirstTry = row.messageId === null && row.attempts === 0;
  return isFirstTry && picture !== undefined && picture.png === undefined;
}

export function nextCall(row: Placement, stored: StoredContent): NextCall {
  const { chatId, messageId } = row;
  const content = { ...stored, text: withGroupNote(stored.text, row.groupTitle) };
  if (messageId === null) return firstCall(row, content);
  if (row.shownRevision < row.revision) {
    const options = { ...TEXT, reply_markup: keyboardOf(content) };
    return {
      kind: 'edit',
      async make(api) {
        await api.editMessageText(chatId, messageId, content.text, options);
        return { outcome: 'shown', messageId };
      },
    };
  }
  return {
    kind: 'pin',
    async make(api) {
      if (content.pinned)
        await api.pinChatMessage(chatId, messageId, { disable_notification: true });
      else await api.unpinChatMessage(chatId, messageId);
      return { outcome: 'pinned', pinned: content.pinned ?? false };
    },
  };
}

function firstCall(row: Placement, content: StoredContent): NextCall {
  const options = {
    message_thread_id: row.threadId ?? undefined,
    protect_content: content.protect,
    reply_markup: keyboardOf(content),
  };
  // A picture gets one try. After that the same facts go as text.
  const picture = content.picture && row.attempts === 0 ? content.picture : null;
  const file = picture?.png
    ? new InputFile(Buffer.from(picture.png, 'base64'), 'golare.png')
    : null;
  const caption = withGroupNote(picture?.caption ?? '', row.groupTitle);
  return {
    kind: file ? 'picture' : 'send',
    async make(api) {
      const sent = file
        ? await api.sendPhoto(row.chatId, file, { ...options, ...HTML, caption })
        : await api.sendMessage(row.chatId, content.text, { ...options, ...TEXT });
      return { outcome: 'shown', messageId: sent.message_id };
    },
  };
}

function keyboardOf({ buttons }: StoredContent): InlineKeyboardMarkup | undefined {
  const rows = buttons?.map((row) =>
    row.map(({ label: text, style, ...action }) =>
      'url' in action
        ? { text, style, url: action.url }
        : { text, style, callback_data: action.data },
    ),
  );
  return rows && { inline_keyboard: rows };
}
