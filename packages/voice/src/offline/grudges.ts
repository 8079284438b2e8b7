import type { Grudge, Random } from '@golare/game';
import { paragraphs, plainText } from '@golare/screens/html';
import { MAX_LENGTH } from '../guards/context.ts';
import { blanksOf } from '../languages/blanks.ts';
import type { Pool } from '../languages/pack.ts';
import { finaleSequels, openingGrudges, whisperedGrudge } from '../planning/grudges.ts';
import type { Plan } from '../planning/plans.ts';
import type { Scene } from '../scene.ts';
import { createLinePicker, type LinePicker, type ScriptLine } from './line-picker.ts';
import { htmlOf, keysOf } from './passage.ts';

// No model words a grudge: it would need the record, and could pass an old role off as a new one.

interface Spoken {
  readonly text: string;
  readonly lines: readonly string[];
}

/** The paragraph about earlier games that a plan's text has. For most plans it is empty. */
export function grudgeLines(plan: Plan, picker: LinePicker): (ScriptLine | undefined)[] {
  const { aloud, whispered, newDeal } = picker.pack.grudges;
  if (plan.kind === 'whisper') {
    const grudge = whisperedGrudge(picker.scene, plan);
    return grudge ? linesFor([grudge], whispered, picker) : [];
  }
  if (plan.kind !== 'narration' || plan.scene !== 'opening') return [];
  const told = linesFor(openingGrudges(picker.scene), aloud, picker);
  return told.length > 0 ? [...told, picker.draw(newDeal)] : [];
}

/** Puts that paragraph after a model's text, if there is room. */
export function withGrudges(
  spoken: Spoken,
  { plan, scene }: { plan: Plan; scene: Scene },
  random: Random,
): Spoken {
  const added = [grudgeLines(plan, createLinePicker(scene, random))];
  const text = paragraphs(spoken.text, htmlOf(added));
  if (plainText(text).length > MAX_LENGTH[plan.kind]) return spoken;
  return { text, lines: [...spoken.lines, ...keysOf(added)] };
}

/** What a game that was won did to the old grudges. It names roles, so it follows their reveal. */
export function epilogue(scene: Scene, random: Random): Spoken | null {
  const picker = createLinePicker(scene, random);
  const { sequels, lastWords } = picker.pack.grudges;
  const told = linesFor(finaleSequels(scene), sequels, picker);
  if (told.length === 0) return null;
  const passage = [[picker.draw(lastWords), ...told]];
  return { text: htmlOf(passage), lines: keysOf(passage) };
}

function linesFor<Kind extends string>(
  grudges: Grudge<Kind>[],
  pools: Readonly<Record<Kind, Pool>>,
  picker: LinePicker,
): ScriptLine[] {
  const { round } = picker.scene.view;
  return grudges.flatMap(
    ({ kind, ...seats }) => picker.draw(pools[kind], blanksOf(picker, { ...seats, round })) ?? [],
  );
}
