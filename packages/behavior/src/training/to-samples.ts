import { LANGUAGE_PACKS } from '../reading/language-packs.ts';
import { createNameFinder, type NameFinder } from '../reading/names/name-finder.ts';
import { WORD_LISTS } from '../reading/names/word-lists.ts';
import { type ParsedLine, parseLine } from '../reading/parse.ts';
import type { Unit } from '../reading/patterns/units.ts';
import { namesIn } from '../reading/statements/referents.ts';
import {
  type Emit,
  emitShape,
  emitSuspectFeatures,
  emitToneFeatures,
  suspectsIn,
} from '../reading/weights/features.ts';
import { type ChatPassage, passagesOf } from '../reading/weights/passages.ts';
import type { Language, RosterEntry, Tone } from '../shapes.ts';
import type { Example } from './examples.ts';

export interface Sample {
  /** A line has a tone. A suspect, who is a person in a line, is `anklagande` when accused. */
  of: 'line' | 'suspect';
  features: string[];
  label: Tone;
}

function collect(emitAll: (emit: Emit) => void): string[] {
  const features = new Set<string>();
  emitAll((...parts) => features.add(parts.join(' ')));
  return [...features];
}

/** A pronoun in an accusation counts as the accused. One with no known target teaches no suspect. */
function suspectSamples(example: Example, parsed: ParsedLine, passage: ChatPassage): Sample[] {
  const { label, target } = example;
  if (label === 'anklagande' && target === undefined) return [];
  return suspectsIn(passage).map((index) => {
    const names = namesIn(parsed.units[passage[index]?.at ?? 0] as Unit);
    const isAccused =
      label === 'anklagande' && (names.length === 0 || names.includes(target ?? ''));
    return {
      of: 'suspect',
      features: collect((emit) => emitSuspectFeatures(emit, passage, index)),
      label: isAccused ? 'anklagande' : 'neutral',
    };
  });
}

/** What each example teaches. Its label holds for the whole line, which is read as one passage. */
export function toSamples(examples: readonly Example[], language: Language): Sample[] {
  const { grammar } = LANGUAGE_PACKS[language]();
  const finders = new Map<readonly RosterEntry[], NameFinder>();
  return examples.flatMap((example) => {
    const { roster, label } = example;
    const finder = finders.get(roster) ?? createNameFinder(roster, WORD_LISTS[language]);
    finders.set(roster, finder);
    const parsed = parseLine(example, {}, { grammar, finder });
    const passage = passagesOf(parsed).flat();
    const features = collect((emit) => {
      emitShape(emit, parsed.named.tokens);
      emitToneFeatures(emit, passage);
    });
    return [{ of: 'line', features, label }, ...suspectSamples(example, parsed, passage)];
  });
}
