import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { type Language, type Person, TONES, type Tone, toneSchema } from '../shapes.ts';

export interface Example {
  from: string;
  text: string;
  label: Tone;
  roster: readonly Person[];
}

/** In the example files X and Y stand for two players, and X is the one accused. */
export const EXAMPLE_ROSTER: readonly Person[] = [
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

/** The model-labelled lines that come with a language. */
export function bundledExamples(language: Language): Example[] {
  return TONES.flatMap((label) =>
    linesOf(new URL(`../../languages/${language}/examples/${label}.txt`, import.meta.url)).map(
      (line) => ({
        from: 'speaker',
        text: line.replace(/\bX(?=s?\b)/g, 'Nora').replace(/\bY(?=s?\b)/g, 'Omar'),
        label,
        roster: EXAMPLE_ROSTER,
      }),
    ),
  );
}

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
