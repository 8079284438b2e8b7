import type { Word } from './parse.ts';

const DAMNING = new Set(['informer', 'police', 'lies', 'suspect', 'hides', 'sabotage', 'exposed']);
const CLEARING = new Set(['loyal', 'trust', 'secures', 'agrees']);

/** 1 for a word that speaks against whom it is said of, -1 for one that speaks for them. */
export function chargeOf({ wordClass = '', negated, quoted }: Word): number {
  const charge = quoted ? 0 : Number(DAMNING.has(wordClass)) - Number(CLEARING.has(wordClass));
  return negated ? -charge : charge;
}
