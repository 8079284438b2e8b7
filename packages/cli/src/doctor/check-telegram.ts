import type { Telegram } from '@golare/bot-gateway';
import type { TelegramSettings } from '@golare/runtime';
import { type DoctorFinding, fail, failureOf, ok, skip, warn } from './finding.ts';

type WebhookInfo = Awaited<ReturnType<Telegram['api']['getWebhookInfo']>>;

const RECENT_MS = 5 * 60_000;

/** Checks the bot without asking for updates, which would take them from a running gateway. */
export async function checkTelegram(settings: TelegramSettings | null): Promise<DoctorFinding[]> {
  if (!settings) return [skip('token', 'BOT_TOKEN is not set, so `start` runs on the sandbox.')];
  const { connectTelegram } = await import('@golare/bot-gateway');
  const remedy = 'Check the network and TELEGRAM_API_ROOT.';
  try {
    const { me, api } = await connectTelegram(settings);
    const webhook = await api.getWebhookInfo().then(
      (info) => judgeWebhook(info, settings.webhook?.url, Date.now()),
      (error: unknown) => failureOf('webhook', error, remedy),
    );
    return [judgeBot(me), webhook];
  } catch (error) {
    return [failureOf('token', error, remedy)];
  }
}

function judgeBot({ username, can_join_groups }: Telegram['me']): DoctorFinding {
  return can_join_groups === false
    ? fail('token', `@${username} may not join groups.`, 'Send /setjoingroups to @BotFather.')
    : ok('token', `Telegram knows the bot as @${username}.`);
}

export function judgeWebhook(
  info: WebhookInfo,
  wanted: string | undefined,
  now: number,
): DoctorFinding {
  if (!info.url) {
    return wanted
      ? warn('webhook', 'WEBHOOK_URL is not registered yet.', 'Start the gateway, which does that.')
      : ok('webhook', 'None is set, so long polling works.');
  }
  // Only the host is shown, since a webhook's path is often a secret.
  const host = URL.parse(info.url)?.host ?? 'an unknown host';
  if (info.url !== wanted) {
    return fail(
      'webhook',
      `A webhook at ${host} is in the way: it gets the bot's updates.`,
      'Stop the program that set it and restart the gateway, which takes the bot over. If it is your own, set WEBHOOK_URL to it.',
    );
  }
  const isFailing = (info.last_error_date ?? 0) * 1000 > now - RECENT_MS;
  if (!isFailing || info.pending_update_count === 0) return ok('webhook', `Set, at ${host}.`);
  return fail(
    'webhook',
    `Telegram cannot deliver to ${host} (${info.last_error_message}).`,
    "Make WEBHOOK_URL reach the gateway's PORT, over HTTPS with a valid certificate.",
  );
}
