import {
  certificateRemedy,
  describeError,
  proxySettingFor,
  type TelegramSettings,
  UnreachableError,
  UserError,
} from '@golare/runtime';
import { GrammyError } from 'grammy';
import { networkCode } from './api-failure.ts';

const BAD_TOKEN = [401, 404];

/** Says why the first call to Telegram failed, and what to do about it. */
export function explainCallFailure(error: unknown, settings: TelegramSettings): UserError {
  const refusal = error instanceof GrammyError ? error : null;
  if (refusal && BAD_TOKEN.includes(refusal.error_code)) {
    return new UserError('Telegram rejected BOT_TOKEN. Copy the current one from @BotFather.');
  }
  const cause = networkCode(error) ?? describeError(error);
  const problem = cannotReach(settings, cause);
  const aboutCertificate = certificateRemedy(cause);
  if (aboutCertificate) return new UserError(`${problem} ${aboutCertificate}`);
  const message = `${problem} ${routeRemedy(settings)}`;
  if (refusal && !mayPass(refusal.error_code)) return new UserError(message);
  return new UnreachableError('Telegram', message, (refusal?.parameters.retry_after ?? 0) * 1000);
}

/** Says what to do about a proxy that answered `status` in place of opening a tunnel. */
export function explainProxyRefusal(status: number, settings: TelegramSettings): UserError {
  const problem = cannotReach(settings, `it answered ${status}`);
  if (mayPass(status)) {
    return new UnreachableError('Telegram', `${problem} ${routeRemedy(settings)}`);
  }
  return new UserError(
    `${problem} Check the user and password in ${proxySettingFor(settings.apiRoot)}, and that the proxy allows that host.`,
  );
}

/** Tells whether an HTTP status is from a server that is busy or away, and worth waiting for. */
function mayPass(status: number): boolean {
  return status === 429 || status >= 500;
}

/** Names only the hosts, since a proxy's URL may hold a password. */
function cannotReach({ apiRoot, proxy }: TelegramSettings, cause: string): string {
  const through = proxy ? ` through the proxy at ${new URL(proxy).host}` : '';
  return `Cannot reach Telegram at ${new URL(apiRoot).host}${through} (${cause}).`;
}

function routeRemedy({ apiRoot, proxy }: TelegramSettings): string {
  return `Check ${proxy ? proxySettingFor(apiRoot) : 'the network'} and TELEGRAM_API_ROOT.`;
}
