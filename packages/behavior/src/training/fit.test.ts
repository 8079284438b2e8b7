import { expect, test } from '@jest/globals';
import svLexicon from '../../languages/sv/lexicon.json' with { type: 'json' };
import svPatterns from '../../languages/sv/patterns.json' with { type: 'json' };
import { LANGUAGE_PACKS } from '../reading/language-packs.ts';
import { createNameFinder } from '../reading/names/name-finder.ts';
import { WORD_LISTS } from '../reading/names/word-lists.ts';
import { parseLine } from '../reading/parse.ts';
import { compileGrammar } from '../reading/patterns/grammar.ts';
import { scoreLine } from '../reading/weights/score-line.ts';
import { compileWeights, MARKED_TONES } from '../reading/weights/weight-tree.ts';
import { emptyConfusion, scoreConfusion } from '../score.ts';
import { bundledExamples, EXAMPLE_ROSTER } from './examples.ts';
import { fitWeights } from './fit.ts';
import { toSamples } from './to-samples.ts';

const finder = createNameFinder(EXAMPLE_ROSTER, WORD_LISTS.sv);

/** The tone by the weights alone, with no pattern or hint. */
function toneOf(text, { grammar, weights }) {
  const parsed = parseLine({ from: 'speaker', text }, {}, { grammar, finder });
  const [{ tones }] = scoreLine(parsed, weights);
  const best = Math.max(...tones);
  return best > 0 ? MARKED_TONES[tones.indexOf(best)] : 'neutral';
}

test('weights learned from a quarter of the examples read another quarter, and repeat exactly', () => {
  const quarter = (which) => bundledExamples('sv').filter((_, at) => at % 4 === which);
  const samples = toSamples(quarter(0), 'sv');
  const pack = { ...LANGUAGE_PACKS.sv(), weights: compileWeights(fitWeights(samples)) };
  const confusion = emptyConfusion();
  for (const { text, label } of quarter(1)) confusion[label][toneOf(text, pack)]++;
  expect(scoreConfusion(confusion).macroF1).toBeGreaterThan(0.7);
  expect(fitWeights(samples.slice(0, 50))).toEqual(fitWeights(samples.slice(0, 50)));
});

const withInformer = (entry) =>
  compileGrammar({
    ...svPatterns,
    ...svLexicon,
    classes: { ...svLexicon.classes, informer: [entry] },
  });

test('a word added to the lexicon works without retraining', () => {
  const text = 'Nora är en vessla idag';
  expect(toneOf(text, LANGUAGE_PACKS.sv())).toBe('neutral');
  expect(toneOf(text, { ...LANGUAGE_PACKS.sv(), grammar: withInformer('vessl*') })).toBe(
    'anklagande',
  );
});

test('a stem too short to be safe is refused by name', () => {
  expect(() => withInformer('go*')).toThrow('Fix "go*" in the class informer');
});
