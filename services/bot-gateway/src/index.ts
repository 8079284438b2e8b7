export { HttpError as TelegramNetworkError } from 'grammy';
export { splitContent } from './commands/commit-rows.ts';
export type { Gateway } from './gateway.ts';
export { nextCall } from './outbound/next-call.ts';
export { gatewayService } from './service.ts';
export { type ApiFailure, apiFailureOf } from './telegram/api-failure.ts';
export { connectTelegram, type Telegram } from './telegram/connect.ts';
