import { withGroupNote } from '@golare/screens';
import type { ClaimedMessage, SendResult, StoredContent } from '@golare/store';
import { type Api, InputFile } from 'grammy';
import type { InlineKeyboardMarkup } from 'grammy/types';
import type { ActiveGateway } from '../active-gateway.ts';

/** The one Bot API call that brings a message closer to what its row asks for. */
export interface NextCall {
  readonly kind: 'send' | 'picture' | 'edit' | 'pin';
  make(api: Api): Promise<SendResult>;
}

type PictureParts = Pick<ActiveGateway, 'draw' | 'log'>;

const HTML = { parse_mode: 'HTML' } as const;
const TEXT = { ...HTML, link_preview_options: { is_disabled: true } } as const;

export async function nextCall(
  row: ClaimedMessage,
  stored: StoredContent,
  pictureParts: PictureParts,
): Promise<NextCall> {
  const { chatId, messageId } = row;
  const content = { ...stored, text: withGroupNote(stored.text, row.groupTitle) };
  if (messageId === null) return firstCall(row, content, pictureParts);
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

async function firstCall(
  row: ClaimedMessage,
  content: StoredContent,
  pictureParts: PictureParts,
): Promise<NextCall> {
  const options = {
    message_thread_id: row.threadId ?? undefined,
    protect_content: content.protect,
    reply_markup: keyboardOf(content),
  };
  // A picture gets one try. After that the same facts go as text.
  const picture = content.picture && row.attempts === 0 ? content.picture : null;
  const file = picture && (await fileOf(picture.recap, pictureParts));
  return {
    kind: file ? 'picture' : 'send',
    async make(api) {
      const sent = file
        ? await api.sendPhoto(row.chatId, file, { ...options, ...HTML, caption: picture.caption })
        : await api.sendMessage(row.chatId, content.text, { ...options, ...TEXT });
      return { outcome: 'shown', messageId: sent.message_id };
    },
  };
}

export async function drawPicture(recap: unknown): Promise<Uint8Array> {
  // The package is loaded when first needed, since it is native code that a platform may lack.
  const { drawRecap, recapSchema } = await import('@golare/recap');
  return drawRecap(recapSchema.parse(recap));
}

async function fileOf(recap: unknown, { draw, log }: PictureParts): Promise<InputFile | null> {
  try {
    return new InputFile(await draw(recap), 'golare.png');
  } catch (err) {
    log.warn({ err }, 'Could not draw a recap; sending it as text');
    return null;
  }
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
