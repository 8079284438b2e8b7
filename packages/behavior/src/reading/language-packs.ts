import enLexicon from '../../languages/en/lexicon.json' with { type: 'json' };
import enPatterns from '../../languages/en/patterns.json' with { type: 'json' };
import enWeights from '../../languages/en/weights.json' with { type: 'json' };
import svLexicon from '../../languages/sv/lexicon.json' with { type: 'json' };
import svPatterns from '../../languages/sv/patterns.json' with { type: 'json' };
import svWeights from '../../languages/sv/weights.json' with { type: 'json' };
import type { Language } from '../shapes.ts';
import { compileLexicon, type Lexicon, type LexiconFile, type Thresholds } from './lexicon.ts';
import { compileGrammar, type Grammar, type GrammarFile } from './patterns/grammar.ts';
import { compileWeights, type WeightTree } from './tone-weights.ts';

export interface LanguagePack {
  grammar: Grammar;
  lexicon: Lexicon;
  weights: WeightTree;
  thresholds: Thresholds;
}

/** A pack is compiled once, when first used, so that a reader costs only its roster. */
function lazyPack(
  patterns: GrammarFile,
  lexicon: LexiconFile,
  weights: Record<string, number[]>,
): () => LanguagePack {
  let pack: LanguagePack | undefined;
  return () => {
    pack ??= {
      grammar: compileGrammar(patterns),
      lexicon: compileLexicon(lexicon),
      weights: compileWeights(Object.entries(weights)),
      thresholds: lexicon.thresholds,
    };
    return pack;
  };
}

export const LANGUAGE_PACKS: Readonly<Record<Language, () => LanguagePack>> = {
  sv: lazyPack(svPatterns, svLexicon, svWeights),
  en: lazyPack(enPatterns, enLexicon, enWeights),
};
