import enLexicon from '../../languages/en/lexicon.json' with { type: 'json' };
import enWeights from '../../languages/en/weights.json' with { type: 'json' };
import svLexicon from '../../languages/sv/lexicon.json' with { type: 'json' };
import svWeights from '../../languages/sv/weights.json' with { type: 'json' };
import type { Language } from '../shapes.ts';
import { compileLexicon, type Lexicon, type LexiconFile, type Thresholds } from './lexicon.ts';
import { compileWeights, type WeightTree } from './tone-weights.ts';

export interface LanguagePack {
  lexicon: Lexicon;
  weights: WeightTree;
  thresholds: Thresholds;
}

function compile(lexicon: LexiconFile, weights: Record<string, number[]>): LanguagePack {
  return {
    lexicon: compileLexicon(lexicon),
    weights: compileWeights(Object.entries(weights)),
    thresholds: lexicon.thresholds,
  };
}

/** Compiled once, so that a reader costs only its roster. */
export const LANGUAGE_PACKS: Readonly<Record<Language, LanguagePack>> = {
  sv: compile(svLexicon, svWeights),
  en: compile(enLexicon, enWeights),
};
