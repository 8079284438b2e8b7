import { isDeepStrictEqual } from 'node:util';

/** Ends the run if the values differ, since a time means nothing when work was lost or repeated. */
export function checkSame(what: string, found: unknown, expected: unknown): void {
  if (isDeepStrictEqual(found, expected)) return;
  const [is, should] = [found, expected].map((value) => JSON.stringify(value)?.slice(0, 500));
  throw new Error(`Check failed: ${what}\n  found    ${is}\n  expected ${should}`);
}

/** Each key has the same items in the same order. The order between keys is free. */
export function checkInOrder<Key, Item>(
  what: string,
  found: readonly (readonly [Key, Item])[],
  expected: readonly (readonly [Key, Item])[],
): void {
  const [is, should] = [byKey(found), byKey(expected)];
  for (const key of new Set([...should.keys(), ...is.keys()])) {
    checkSame(`${what} (${key})`, is.get(key) ?? [], should.get(key) ?? []);
  }
}

export function byKey<Key, Item>(pairs: readonly (readonly [Key, Item])[]): Map<Key, Item[]> {
  const lists = new Map<Key, Item[]>();
  for (const [key, item] of pairs) {
    if (!lists.get(key)?.push(item)) lists.set(key, [item]);
  }
  return lists;
}
