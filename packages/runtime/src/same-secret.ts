import { createHash, timingSafeEqual } from 'node:crypto';

/** Compares two secrets in constant time, so that timing tells a guesser nothing. */
export function isSameSecret(given: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}
