import type { Random } from './model/decision.ts';

/** A repeatable source (FNV-1a into splitmix32), for tests, simulations and wording. Never for a real deal. */
export function seededRandom(seed: number | string): Random {
  let counter = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(String(seed))) {
    counter = Math.imul(counter ^ byte, 0x01000193);
  }
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function drawIndex(length: number, random: Random): number {
  return Math.floor(random() * length);
}

/** Draws an item, or gives undefined if there is none. */
export function drawIfAny<T>(items: readonly T[], random: Random): T | undefined {
  return items[drawIndex(items.length, random)];
}

export function drawOne<T>(items: readonly T[], random: Random): T {
  const item = drawIfAny(items, random);
  if (item === undefined) throw new RangeError('Cannot draw from an empty list');
  return item;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(drawIndex(result.length + 1, random), 0, item);
  return result;
}
