import { isDecodable } from './server-url.ts';
import { UserError } from './user-error.ts';

export interface ProxyVariables {
  readonly HTTPS_PROXY?: string;
  readonly HTTP_PROXY?: string;
  readonly NO_PROXY?: string;
}

/** `noProxy` lists hosts, each with its subdomains and perhaps a port, or is `*` for all. */
function isExempt({ hostname, port, protocol }: URL, noProxy: string): boolean {
  const names = [
    hostname,
    hostname.replace(/^\[|\]$/g, ''),
    `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`,
  ];
  return noProxy
    .toLowerCase()
    .split(/[\s,]+/)
    .map((entry) => entry.replace(/^\*?\./, ''))
    .some(
      (entry) => entry === '*' || names.some((name) => entry && `.${name}`.endsWith(`.${entry}`)),
    );
}

/** Names the setting that holds the proxy for a URL. */
export function proxySettingFor(url: string): 'HTTPS_PROXY' | 'HTTP_PROXY' {
  return new URL(url).protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
}

function isUsable({ protocol, username, password, pathname, search, hash }: URL): boolean {
  // An @ after the host shows that a password has ended the host early.
  const isCutShort = `${pathname}${search}${hash}`.includes('@');
  return /^https?:$/.test(protocol) && !isCutShort && [username, password].every(isDecodable);
}

/**
 * Gives the proxy through which a URL is reached, if any. A proxy is checked only here, since it is
 * often set for other programs.
 */
export function proxyFor(url: string, variables: ProxyVariables): string | undefined {
  const target = new URL(url);
  const name = proxySettingFor(url);
  const given = variables[name];
  if (!given || isExempt(target, variables.NO_PROXY ?? '')) return undefined;
  const proxy = URL.parse(given.includes('://') ? given : `http://${given}`);
  if (proxy && isUsable(proxy)) return proxy.href;
  throw new UserError(
    `${name} must be a URL such as http://user:password@proxy:3128, with its password percent-encoded. Correct it, or add ${target.hostname} to NO_PROXY.`,
  );
}
