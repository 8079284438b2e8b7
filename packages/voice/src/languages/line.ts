import type { Condition } from '../offline/conditions.ts';

/** A template, with the conditions that it needs if it claims more than its topic does. */
export type Line = string | { readonly text: string; readonly needs: readonly Condition[] };

export function when(needs: Condition | readonly Condition[], text: string): Line {
  return { text, needs: [needs].flat() };
}

export function templateOf(line: Line): string {
  return typeof line === 'string' ? line : line.text;
}

export function needsOf(line: Line): readonly Condition[] {
  return typeof line === 'string' ? [] : line.needs;
}
