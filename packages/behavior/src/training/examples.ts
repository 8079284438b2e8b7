import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { type Language, type RosterEntry, TONES, type Tone, toneSchema } from '../shapes.ts';

export interface Example {
  from: string;
  text: string;
  label: Tone;
  /** The id of the accused, where that is known. */
  target?: string | undefined;
  roster: readonly RosterEntry[];
}

/** In the example files X and Y stand for two players, and X is the one accused. */
export const EXAMPLE_ROSTER: readonly RosterEntry[] = [
  { id: 'speaker', name: 'Vide' },
  { id: 'X', name: 'Nora', username: 'nora' },
  { id: 'Y', name: 'Omar', username: 'omar' },
];

const rowSchema = z.object({
  text: z.string(),
  from: z.string().default(''),
  label: toneSchema.default('neutral'),
});

const linesOf = (file: string | URL): string[] =>
  readFileSync(file, 'utf8').split(/\r?\n/).filter(Boolean);

/** The model-labelled lines in one of a language's folders, which has a file for each tone. */
function examplesIn(folder: string): Example[] {
  return TONES.flatMap((label) => {
    const file = new URL(`../../languages/${folder}/${label}.txt`, import.meta.url);
    return (existsSync(file) ? linesOf(file) : []).map((line) => ({
      from: 'speaker',
      text: line.replace(/\bX(?=s?\b)/g, 'Nora').replace(/\bY(?=s?\b)/g, 'Omar'),
      label,
      target: 'X',
      roster: EXAMPLE_ROSTER,
    }));
  });
}

/** Short lines, as friends type them. */
export const bundledExamples = (language: Language): Example[] =>
  examplesIn(`${language}/examples`);

/** Whole sentences, as players argue when they take their time. */
export const debateExamples = (language: Language): Example[] =>
  examplesIn(`${language}/examples/debate`);

/** JSON Lines of `{text, from?, label?}`. The senders are the players; no label means neutral. */
export function examplesFromFile(path: string): Example[] {
  const rows = linesOf(path).map((line) => rowSchema.parse(JSON.parse(line)));
  const roster = [...new Set(rows.map(({ from }) => from))].map((name) => ({ id: name, name }));
  return rows.map((row) => ({ ...row, roster }));
}

const FILLER = /^[^.?!]{2,22}$/;
const NAMED = /Nora|Omar/;

/** Each accusation by name again beside a short neutral one, since small talk must not drown a claim. */
export function withSmallTalk(examples: Example[]): Example[] {
  const fillers = examples.filter(
    ({ label, text }) => label === 'neutral' && FILLER.test(text) && !NAMED.test(text),
  );
  return examples
    .filter(({ label, text }) => label === 'anklagande' && NAMED.test(text))
    .map((example, at) => {
      const filler = fillers[at % fillers.length]?.text ?? '';
      return {
        ...example,
        text: at % 3 === 0 ? `${example.text}, ${filler}` : `${filler}, ${example.text}`,
      };
    });
}

const isNeutral = ({ label }: Example): boolean => label === 'neutral';

/** Each neutral line that names nobody again with a name, since a name is no charge. */
export function withNames(examples: Example[]): Example[] {
  return examples
    .filter((example) => isNeutral(example) && !NAMED.test(example.text))
    .map((example, at) => ({
      ...example,
      roster: EXAMPLE_ROSTER,
      text:
        [`Nora ${example.text}`, `${example.text} Nora`, `@omar, ${example.text}`][at % 3] ?? '',
    }));
}
