import type { ParsedLine } from '../parse.ts';
import { emitShape, emitSuspectFeatures, emitToneFeatures, suspectsIn } from './features.ts';
import { passagesOf, type Word } from './passages.ts';
import { scoreFeatures, sumRows, type WeightTree } from './weight-tree.ts';

/** What the weights make of one passage. Scores are log odds against neutral. */
export interface PassageScore {
  tones: number[];
  words: number;
  /** Each person in it, by their place among the units, and how much they seem accused. */
  suspects: { at: number; score: number }[];
}

export function scoreLine(parsed: ParsedLine, weights: WeightTree): PassageScore[] {
  const shape = scoreFeatures(weights, (emit) => emitShape(emit, parsed.named.tokens));
  return passagesOf(parsed).map((passage) => ({
    tones: sumRows([shape, scoreFeatures(weights, (emit) => emitToneFeatures(emit, passage))]),
    words: passage.length,
    suspects: suspectsIn(passage).map((index) => ({
      at: (passage[index] as Word).at,
      score: scoreFeatures(weights, (emit) => emitSuspectFeatures(emit, passage, index))[0] ?? 0,
    })),
  }));
}
