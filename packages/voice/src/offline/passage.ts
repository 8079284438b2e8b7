import { paragraphs } from '@golare/screens/html';
import type { ScriptLine } from './line-picker.ts';

/** Paragraphs of lines, with gaps where a pool had nothing left. */
export type Passage = readonly (readonly (ScriptLine | undefined)[])[];

export function htmlOf(passage: Passage): string {
  return paragraphs(...passage.map((lines) => lines.flatMap((line) => line?.html || []).join(' ')));
}

export function keysOf(passage: Passage): string[] {
  return passage.flat().flatMap((line) => line?.key || []);
}

export function without(passage: Passage, dropped: ScriptLine | undefined): Passage {
  return passage.map((lines) => lines.filter((line) => line !== dropped));
}
