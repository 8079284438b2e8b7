import type { Rule } from './grammar.ts';
import type { PatternNode } from './graph.ts';
import type { Unit } from './units.ts';
import type { Phrase } from './vocabulary.ts';

export interface Match {
  rule: Rule;
  /** The first and the last unit that it covers, leaving out pauses at its ends. */
  start: number;
  last: number;
  /** The unit that `X` or `Xs` stood for, or -1. */
  subject: number;
  negations: number;
  /** How many steps of the pattern it took. The more, the closer the pattern fits. */
  steps: number;
}

/** No more fillers than this are passed over in a row. */
const MAX_SKIPPED = 5;

const continues = (units: readonly Unit[], at: number, { rest }: Phrase): boolean =>
  rest.every((word, offset) => units[at + 1 + offset]?.word === word);

/** How many units from here a pattern may pass over as saying nothing. */
function fillerLength(units: readonly Unit[], at: number): number {
  const { phrases, labels, pause } = units[at] as Unit;
  for (const phrase of phrases) {
    if (phrase.label === '<filler>' && continues(units, at, phrase)) return phrase.rest.length + 1;
  }
  return Number(pause === 'soft' || labels.includes('<filler>'));
}

function trimmed(units: readonly Unit[], match: Match): Match {
  while (match.start < match.last && units[match.start]?.pause) match.start++;
  while (match.last > match.start && units[match.last]?.pause) match.last--;
  return match;
}

/** Every way in which a pattern fits. Fillers between its steps are passed over, negations counted. */
export function matchPatterns(units: readonly Unit[], root: PatternNode<Rule>): Match[] {
  const matches: Match[] = [];
  const fillers = units.map((_, at) => fillerLength(units, at));
  let start = 0;

  function arrive(
    nodes: PatternNode<Rule>[],
    at: number,
    subject: number,
    negations: number,
    steps: number,
  ): void {
    for (const node of nodes) {
      for (const rule of node.rules) {
        matches.push(trimmed(units, { rule, start, last: at - 1, subject, negations, steps }));
      }
      if (node.edges.size === 0) continue;
      let passed = negations;
      for (let next = at, skipped = 0; next < units.length && skipped <= MAX_SKIPPED; skipped++) {
        leave(node, next, subject, passed, steps + 1);
        const filler = fillers[next] ?? 0;
        if (filler === 0 && !units[next]?.labels.includes('<not>')) break;
        if (filler === 0) passed++;
        next += filler || 1;
      }
    }
  }

  function leave(
    { edges }: PatternNode<Rule>,
    at: number,
    subject: number,
    negations: number,
    steps: number,
  ): void {
    const { labels, phrases } = units[at] as Unit;
    for (const label of labels) {
      const nodes = edges.get(label);
      if (nodes)
        arrive(nodes, at + 1, label === 'X' || label === 'Xs' ? at : subject, negations, steps);
    }
    for (const phrase of phrases) {
      const nodes = edges.get(phrase.label);
      const { length } = phrase.rest;
      if (nodes && continues(units, at, phrase)) {
        arrive(nodes, at + length + 1, subject, negations, steps + length);
      }
    }
  }

  for (; start < units.length; start++) leave(root, start, -1, 0, 1);
  return matches;
}
