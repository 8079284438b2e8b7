import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { reasonOf } from './user-error.ts';

const ENCODING = '# as %23, / as %2F, ? as %3F and % as %25';
/** An @ after the host, other than in a parameter, shows that a password has ended the host early. */
const STRAY_AT = /^\w+:\/\/[^/?#]*(?:\/[^?#]*|(?:\/[^?#]*)?(?:#.*|\?[^=]*))@/;
/** In `.env` a # begins a comment, which leaves a user and the start of a password. */
const CUT_AT_PASSWORD = /^\w+:\/\/[^/@:[]*:(?!\d+(\?|$))[^/@]*$/;

export function loginRemedy(setting: string): string {
  return `Check the user and password in ${setting}, where a password must be percent-encoded: ${ENCODING}.`;
}

/** `pg` also takes a URL with no host, for a Unix socket. */
function parse(url: string): URL | null {
  return URL.parse(url) ?? URL.parse(url.replace('@/', '@socket/'));
}

/** Gives the file of the certificate authority that a server's URL names, if it names one. */
export function authorityFileOf(url: string): string | null {
  return parse(url)?.searchParams.get('sslrootcert') ?? null;
}

/** Tells whether every % in a part of a URL begins a valid escape. */
export function isDecodable(part: string): boolean {
  try {
    decodeURIComponent(part);
    return true;
  } catch {
    return false;
  }
}

function needsEncoding(url: string): boolean {
  const parsed = parse(url);
  if (STRAY_AT.test(url) || CUT_AT_PASSWORD.test(url)) return true;
  if (!parsed) return /[/?#].*@/.test(url.replace('//', ''));
  // `pg` mends a % that begins no escape, and `ioredis` throws on it.
  if (parsed.protocol.startsWith('postgres') && /%(?![\da-f]{2})/i.test(url)) return false;
  return !isDecodable(parsed.password);
}

function authorityProblem(url: string): string | null {
  const file = authorityFileOf(url);
  if (!file) return null;
  if (/^redis:/i.test(url)) return 'has sslrootcert but no TLS; start it with rediss://';
  try {
    if (readFileSync(file, 'utf8').includes('CERTIFICATE-----')) return null;
    return `has sslrootcert=${file}, which holds no certificate; give a PEM file`;
  } catch (error) {
    return `has sslrootcert=${file}, which cannot be read (${reasonOf(error)})`;
  }
}

/** The URL of Postgres or Redis. No message repeats it, since it holds a password. */
export function serverUrl(scheme: RegExp, example: string): z.ZodType<string, string> {
  function problemOf(url: string): string | null {
    if (scheme.test(url) && needsEncoding(url)) {
      return `has a password that needs percent-encoding; write ${ENCODING}`;
    }
    return scheme.test(url) && parse(url)
      ? authorityProblem(url)
      : `must be a URL such as ${example}`;
  }
  return z.string().superRefine((url, context) => {
    const problem = problemOf(url);
    if (problem) context.addIssue(problem);
  });
}
