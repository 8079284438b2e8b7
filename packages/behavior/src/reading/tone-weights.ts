import type { Tone } from '../shapes.ts';

/** The tones that need evidence. Neutral always scores zero, and so wins when none has any. */
export const MARKED_TONES = ['anklagande', 'defensiv', 'kaotisk'] as const;

/** For each feature, what it adds to the score of each marked tone. */
export type ToneWeights = ReadonlyMap<string, readonly number[]>;

export function scoreTones(features: Iterable<string>, weights: ToneWeights): number[] {
  let [accusing, defensive, chaotic] = [0, 0, 0];
  for (const feature of features) {
    const row = weights.get(feature);
    if (!row) continue;
    accusing += row[0] ?? 0;
    defensive += row[1] ?? 0;
    chaotic += row[2] ?? 0;
  }
  return [accusing, defensive, chaotic];
}

export function chooseTone(features: Iterable<string>, weights: ToneWeights): Tone {
  const scores = scoreTones(features, weights);
  const best = Math.max(...scores);
  return (best > 0 && MARKED_TONES[scores.indexOf(best)]) || 'neutral';
}
