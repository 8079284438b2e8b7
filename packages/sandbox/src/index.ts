export type {
  ApiCall,
  CallbackAnswer,
  ChatMessage,
  Conversation,
  Fault,
  Group,
  GroupOptions,
  InjectedFault,
  Person,
  PersonOptions,
  UpgradeNotice,
} from '@golare/fake-telegram';
export {
  type BotApi,
  type BotApiOptions,
  findButton,
  LABELS,
  type Label,
  type Limits,
  NO_LIMITS,
  parseHtml,
  startBotApi,
  TELEGRAM_LIMITS,
} from '@golare/fake-telegram';
export type { ViewOf } from './friends/friend-context.ts';
export type { Friends } from './friends/friends.ts';
export type { ChoiceContext, Choices } from './player/choices.ts';
export { isBallot, isLastChance, isPicker, isSecretAction } from './player/recognize-message.ts';
export { playByLabels, Table, type TableOptions, type Winner } from './player/table.ts';
export { takeSeat } from './player/take-seat.ts';
export { earliest, untilIdle } from './run/until-idle.ts';
export { type Sandbox, type SandboxOptions, startSandbox } from './sandbox.ts';
