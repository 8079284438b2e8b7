export { type BotApi, type BotApiOptions, startBotApi } from './bot-api.ts';
export type { Conversation } from './driver/conversation.ts';
export type { Group, GroupOptions, UpgradeNotice } from './driver/group.ts';
export {
  bare,
  findButton,
  LABELS,
  type Label,
  rolesToldIn,
  SIDE_COMMANDS,
} from './driver/labels.ts';
export type { Person, PersonOptions, TapTarget } from './driver/person.ts';
export { linesOf } from './driver/transcript.ts';
export type { ApiCall } from './server/call-log.ts';
export type { Fault, InjectedFault } from './server/faults.ts';
export type { ChatMessage } from './telegram/chat.ts';
export { startCommandOf } from './telegram/deep-link.ts';
export { MAX_TEXT } from './telegram/format-text.ts';
export type { InlineButton } from './telegram/keyboard.ts';
export { parseHtml } from './telegram/parse-html.ts';
export { type Limits, NO_LIMITS, TELEGRAM_LIMITS } from './telegram/rate-limits.ts';
export type { CallbackAnswer } from './telegram/taps.ts';
export type { WebhookNetwork } from './telegram/webhook.ts';
export type { ChatChange, SavedChats } from './telegram/world.ts';
