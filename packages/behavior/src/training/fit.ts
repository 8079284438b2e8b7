import { sum } from '../arithmetic.ts';
import { WORD_FEATURE } from '../reading/weights/features.ts';
import { MARKED_TONES, sumRows, type WeightRow } from '../reading/weights/weight-tree.ts';
import type { Sample } from './to-samples.ts';

type ToneWeights = ReadonlyMap<string, WeightRow>;

/** One feature while it is learned. */
interface Learner {
  row: number[];
  dropout: number;
}

const EPOCHS = 20;
const LEARNING_RATE = 0.05;
const DECAY = 0.001;
/** Words are hidden more often than classes, so that a word new to the lexicon works at once. */
const WORD_DROPOUT = 0.5;
const CLASS_DROPOUT = 0.2;
const SMALLEST_WEIGHT = 0.08;

/** Park and Miller's generator: the same data must always give the same weights. */
function seededRandom(): () => number {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** One step of softmax regression, with neutral held at zero. A suspect is accused or is not. */
function learn(rows: number[][], { label, of }: Sample, rate: number): void {
  const scores = sumRows(rows).slice(0, of === 'suspect' ? 1 : MARKED_TONES.length);
  const odds = scores.map(Math.exp);
  const total = 1 + sum(odds);
  const errors = odds.map((each, at) => Number(MARKED_TONES[at] === label) - each / total);
  // Neutral's own step is taken off the others, which keeps the tones on equal terms.
  const neutralError = -sum(errors);
  for (const row of rows) {
    for (const [at, error] of errors.entries()) {
      row[at] = (row[at] ?? 0) * (1 - rate * DECAY) + rate * (error - neutralError);
    }
  }
}

function compact(learners: ReadonlyMap<string, Learner>): ToneWeights {
  return new Map(
    [...learners]
      .filter(([, { row }]) => row.some((weight) => Math.abs(weight) >= SMALLEST_WEIGHT))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([feature, { row }]) => [feature, row.map((weight) => Math.round(weight * 100) / 100)]),
  );
}

export function fitWeights(samples: readonly Sample[]): ToneWeights {
  const random = seededRandom();
  const learners = new Map<string, Learner>();
  const learnerOf = (feature: string): Learner => {
    const dropout = feature.startsWith(`${WORD_FEATURE} `) ? WORD_DROPOUT : CLASS_DROPOUT;
    const learner = learners.get(feature) ?? { row: [], dropout };
    learners.set(feature, learner);
    return learner;
  };
  const lessons = samples.map((sample) => ({ sample, all: sample.features.map(learnerOf) }));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const shuffled = lessons
      .map((lesson) => ({ ...lesson, key: random() }))
      .sort((a, b) => a.key - b.key);
    for (const { sample, all } of shuffled) {
      const rows = all.filter(({ dropout }) => random() >= dropout).map(({ row }) => row);
      learn(rows, sample, LEARNING_RATE * (1 - epoch / EPOCHS));
    }
  }
  return compact(learners);
}
