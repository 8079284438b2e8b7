import type { ParsedLine } from '../parse.ts';
import { emitShape, emitSuspectFeatures, emitToneFeatures, suspectsIn } from './features.ts';
import { passagesOf, type Word } from './passages.ts';
import { scoreFeatures, sumRows, type WeightTree } from './weight-tree.ts';

/** What the weights make of one passage. Scores are log odds against neutral. */
export interface PassageScore {
  tones: number[];
  words: number;
  /** It holds a word that speaks of guilt or trust. */
  hasCue: boolean;
  /** Each person in it, by their place among the units, and how much they seem accused. */
  suspects: { at: number; score: number }[];
}

const CUES = new Set(
  'informer police lies suspect odd overly hides nervous sabotage fails exposed sarcasm loyal trust shady damning devious iffy'
    .split(' ')
    .map((name) => `<${name}>`),
);

export function scoreLine(parsed: ParsedLine, weights: WeightTree): PassageScore[] {
  const shape = scoreFeatures(weights, (emit) => emitShape(emit, parsed.named.tokens));
  return passagesOf(parsed).map((passage) => ({
    tones: sumRows([shape, scoreFeatures(weights, (emit) => emitToneFeatures(emit, passage))]),
    words: passage.length,
    hasCue: passage.some(({ tags }) => tags.some((tag) => CUES.has(tag))),
    suspects: suspectsIn(passage).map((index) => ({
      at: (passage[index] as Word).at,
      score: scoreFeatures(weights, (emit) => emitSuspectFeatures(emit, passage, index))[0] ?? 0,
    })),
  }));
}
