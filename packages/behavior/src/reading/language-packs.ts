import enLexicon from '../../languages/en/lexicon.json' with { type: 'json' };
import enPatterns from '../../languages/en/patterns.json' with { type: 'json' };
import enWeights from '../../languages/en/weights.json' with { type: 'json' };
import svLexicon from '../../languages/sv/lexicon.json' with { type: 'json' };
import svPatterns from '../../languages/sv/patterns.json' with { type: 'json' };
import svWeights from '../../languages/sv/weights.json' with { type: 'json' };
import type { Language, Tone } from '../shapes.ts';
import { compileGrammar, type Grammar, type GrammarFile } from './patterns/grammar.ts';
import { compileWeights, type WeightTree } from './weights/weight-tree.ts';

/** The score that each marked tone must pass. Raising one trades misses for fewer false alarms. */
export type Thresholds = {
  /** The suspicion at which a line that fits no pattern accuses a player. */
  insinuation: number;
} & Readonly<Record<Exclude<Tone, 'neutral'>, number>>;

export interface LanguagePack {
  grammar: Grammar;
  weights: WeightTree;
  thresholds: Thresholds;
}

/** A pack is compiled once, when first used, so that a reader costs only its roster. */
function lazyPack(
  files: GrammarFile & { thresholds: Thresholds },
  weights: Record<string, number[]>,
): () => LanguagePack {
  let pack: LanguagePack | undefined;
  return () => {
    pack ??= {
      grammar: compileGrammar(files),
      weights: compileWeights(Object.entries(weights)),
      thresholds: files.thresholds,
    };
    return pack;
  };
}

export const LANGUAGE_PACKS: Readonly<Record<Language, () => LanguagePack>> = {
  sv: lazyPack({ ...svPatterns, ...svLexicon }, svWeights),
  en: lazyPack({ ...enPatterns, ...enLexicon }, enWeights),
};
