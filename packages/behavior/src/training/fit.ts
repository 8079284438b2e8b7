import { sum } from '../arithmetic.ts';
import { emitFeatures, WORD_FEATURE } from '../reading/features.ts';
import { LANGUAGE_PACKS } from '../reading/language-packs.ts';
import { nameLine } from '../reading/named-line.ts';
import { createNameFinder } from '../reading/names/name-finder.ts';
import { WORD_LISTS } from '../reading/names/word-lists.ts';
import { parseLine } from '../reading/parse.ts';
import { MARKED_TONES, sumRows, type WeightRow } from '../reading/tone-weights.ts';
import type { Language, Tone } from '../shapes.ts';
import type { Example } from './examples.ts';

type ToneWeights = ReadonlyMap<string, WeightRow>;

export interface Sample {
  features: string[];
  label: Tone;
}

const EPOCHS = 40;
const LEARNING_RATE = 0.05;
const DECAY = 0.001;
/** Words are hidden more often than classes, so that a word new to the lexicon works at once. */
const WORD_DROPOUT = 0.5;
const CLASS_DROPOUT = 0.2;
const SMALLEST_WEIGHT = 0.08;

export function toSample(example: Example, language: Language): Sample {
  const named = nameLine(example, createNameFinder(example.roster, WORD_LISTS[language]));
  const parsed = parseLine(named, LANGUAGE_PACKS[language]().lexicon);
  const features = new Set<string>();
  emitFeatures((...parts) => features.add(parts.join(' ')), parsed, false);
  return { features: [...features], label: example.label };
}

/** Park and Miller's generator: the same data must always give the same weights. */
function seededRandom(): () => number {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** One step of softmax regression, with neutral held at zero. */
function learn(weights: Map<string, number[]>, { features, label }: Sample, rate: number): void {
  const odds = sumRows(features.map((feature) => weights.get(feature) ?? [])).map(Math.exp);
  const total = 1 + sum(odds);
  const errors = MARKED_TONES.map((tone, at) => Number(tone === label) - (odds[at] ?? 0) / total);
  // Neutral's own step is taken off the others, which keeps the four tones on equal terms.
  const neutralError = -sum(errors);
  for (const feature of features) {
    const row = weights.get(feature) ?? [];
    weights.set(
      feature,
      errors.map(
        (error, at) => (row[at] ?? 0) * (1 - rate * DECAY) + rate * (error - neutralError),
      ),
    );
  }
}

function compact(weights: ToneWeights): ToneWeights {
  return new Map(
    [...weights]
      .filter(([, row]) => row.some((weight) => Math.abs(weight) >= SMALLEST_WEIGHT))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([feature, row]) => [feature, row.map((weight) => Math.round(weight * 100) / 100)]),
  );
}

export function fitWeights(samples: readonly Sample[]): ToneWeights {
  const random = seededRandom();
  const weights = new Map<string, number[]>();
  const survives = (feature: string): boolean =>
    random() >= (feature.startsWith(`${WORD_FEATURE} `) ? WORD_DROPOUT : CLASS_DROPOUT);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const shuffled = samples
      .map((sample) => ({ sample, key: random() }))
      .sort((a, b) => a.key - b.key);
    for (const { sample } of shuffled) {
      const rate = LEARNING_RATE * (1 - epoch / EPOCHS);
      learn(weights, { ...sample, features: sample.features.filter(survives) }, rate);
    }
  }
  return compact(weights);
}
