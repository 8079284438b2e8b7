import { randomBytes } from 'node:crypto';

/** Like `Math.random`, but nobody can work out a deal from earlier draws. */
export function secureRandom(): number {
  return randomBytes(6).readUIntBE(0, 6) / 2 ** 48;
}
