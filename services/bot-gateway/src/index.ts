export { HttpError as TelegramNetworkError } from 'grammy';
export type { Gateway } from './gateway.ts';
export { gatewayService } from './service.ts';
export { connectTelegram, type Telegram } from './telegram/connect.ts';
