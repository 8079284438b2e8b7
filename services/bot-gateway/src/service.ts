import type { Service } from '@golare/host';
import { type Settings, secureRandom } from '@golare/runtime';
import type { GatewayParts } from './active-gateway.ts';
import { type Gateway, startGateway } from './gateway.ts';
import { connectTelegram } from './telegram/connect.ts';

/** What only a test or a simulation replaces. */
export type GatewaySeams = Partial<Pick<GatewayParts, 'telegram' | 'random' | 'fetch'>>;

export type GatewaySettings = Pick<Settings, 'telegram' | 'quickRoundSeconds'> &
  Partial<Pick<Settings, 'allowedChats'>>;

/** Checks the bot's token, and gives the gateway as a host starts it. */
export async function gatewayService(
  { telegram: settings, quickRoundSeconds, allowedChats = null }: GatewaySettings,
  seams: GatewaySeams = {},
): Promise<Service<Gateway>> {
  if (!settings) throw new Error('A gateway needs BOT_TOKEN');
  const telegram = seams.telegram ?? (await connectTelegram(settings));
  const fetch = settings.webhook
    ? (await import('@golare/runtime/fetch')).createFetch(settings.webhook.proxy)
    : globalThis.fetch;
  const own = {
    settings,
    quickRoundSeconds,
    allowedChats,
    telegram,
    random: secureRandom,
    fetch,
    ...seams,
  };
  return (parts) => startGateway({ ...parts, ...own });
}
