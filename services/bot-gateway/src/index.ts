export { HttpError as TelegramNetworkError } from 'grammy';
export { type Gateway, type GatewayOptions, startGateway } from './gateway.ts';
export { connectTelegram, type Telegram } from './telegram/connect.ts';
