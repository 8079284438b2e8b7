import { expect, test } from '@jest/globals';
import svLexicon from '../../languages/sv/lexicon.json' with { type: 'json' };
import { LANGUAGE_PACKS } from '../reading/language-packs.ts';
import { compileLexicon } from '../reading/lexicon.ts';
import { nameLine } from '../reading/named-line.ts';
import { createNameFinder } from '../reading/names/name-finder.ts';
import { WORD_LISTS } from '../reading/names/word-lists.ts';
import { parseLine } from '../reading/parse.ts';
import { chooseTone, compileWeights, scoreTones } from '../reading/tone-weights.ts';
import { emptyConfusion, scoreConfusion } from '../score.ts';
import { bundledExamples, EXAMPLE_ROSTER } from './examples.ts';
import { fitWeights, toSample } from './fit.ts';

const finder = createNameFinder(EXAMPLE_ROSTER, WORD_LISTS.sv);

function toneOf(text, { lexicon, weights, thresholds }) {
  const parsed = parseLine(nameLine({ from: 'speaker', text }, finder), lexicon);
  return chooseTone(scoreTones(parsed, false, weights), thresholds);
}

test('weights learned from a quarter of the examples read another quarter, and repeat exactly', () => {
  const quarter = (which) => bundledExamples('sv').filter((_, at) => at % 4 === which);
  const samples = quarter(0).map((example) => toSample(example, 'sv'));
  const pack = { ...LANGUAGE_PACKS.sv(), weights: compileWeights(fitWeights(samples)) };
  const confusion = emptyConfusion();
  for (const { text, label } of quarter(1)) confusion[label][toneOf(text, pack)]++;
  expect(scoreConfusion(confusion).macroF1).toBeGreaterThan(0.7);
  expect(fitWeights(samples.slice(0, 50))).toEqual(fitWeights(samples.slice(0, 50)));
});

const withInformer = (entry) =>
  compileLexicon({ ...svLexicon, classes: { ...svLexicon.classes, informer: [entry] } });

test('a word added to the lexicon works without retraining', () => {
  const text = 'Nora är en vessla idag';
  expect(toneOf(text, LANGUAGE_PACKS.sv())).toBe('neutral');
  expect(toneOf(text, { ...LANGUAGE_PACKS.sv(), lexicon: withInformer('vessl*') })).toBe(
    'anklagande',
  );
});

test('a stem too short to be safe is refused by name', () => {
  expect(() => withInformer('go*')).toThrow('Fix "go*" in the class informer');
});
