import { createHash, timingSafeEqual } from 'node:crypto';

/** Compares in a time that says nothing about how much of the guess was right. */
export function isSameSecret(given: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}
