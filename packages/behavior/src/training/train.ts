import { writeFileSync } from 'node:fs';
import { LANGUAGES } from '../shapes.ts';
import {
  bundledExamples,
  debateExamples,
  examplesFromFile,
  withNames,
  withSmallTalk,
} from './examples.ts';
import { fitWeights } from './fit.ts';
import { toSamples } from './to-samples.ts';

const [wanted, ...paths] = process.argv.slice(2);
const language = LANGUAGES.find((code) => code === wanted);
if (!language) {
  process.stderr.write(`Usage: train.ts ${LANGUAGES.join('|')} [LABELLED.jsonl ...]\n`);
  process.exit(1);
}

const bundled = [...bundledExamples(language), ...debateExamples(language)];
const examples = [
  ...bundled,
  ...withSmallTalk(bundled),
  ...withNames(bundled),
  ...paths.flatMap(examplesFromFile),
];
const weights = fitWeights(toSamples(examples, language));
const rows = [...weights].map(
  ([feature, row]) => `  ${JSON.stringify(feature)}: [${row.join(', ')}]`,
);
writeFileSync(
  new URL(`../../languages/${language}/weights.json`, import.meta.url),
  `{\n${rows.join(',\n')}\n}\n`,
);
process.stdout.write(`Learned ${weights.size} features from ${examples.length} lines.\n`);
