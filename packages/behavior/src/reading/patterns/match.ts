import type { Rule } from './grammar.ts';
import type { PatternNode } from './graph.ts';
import { continues, has, type Unit } from './units.ts';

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
/** The most units that `*` and `**` pass. */
const MAX_WORDS = 7;
const MAX_CLAUSE = 16;
const NO_NODES: readonly never[] = [];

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

/** How far a pattern has come. `at` is the next unit to be matched. */
interface Progress extends Omit<Match, 'rule' | 'last'> {
  at: number;
}

type Node = PatternNode<Rule>;

/** Every way in which a pattern fits. Fillers between its steps are passed over, negations counted. */
export function matchPatterns(units: readonly Unit[], root: Node): Match[] {
  const matches: Match[] = [];
  const fillers = units.map((_, at) => fillerLength(units, at));

  function arrive(node: Node, progress: Progress): void {
    const { start, at, subject, negations, steps } = progress;
    for (const rule of node.rules) {
      matches.push(trimmed(units, { rule, start, last: at - 1, subject, negations, steps }));
    }
    if (node.edges.size === 0) return;
    passFillers(node, progress);
    for (const next of node.edges.get('*') ?? NO_NODES) passWords(next, progress);
    for (const next of node.edges.get('**') ?? NO_NODES) passClause(next, progress);
  }

  function passFillers(node: Node, progress: Progress): void {
    let { at, negations } = progress;
    for (let skipped = 0; at < units.length && skipped <= MAX_SKIPPED; skipped++) {
      leave(node, at, negations, progress);
      const filler = fillers[at] ?? 0;
      if (filler === 0 && !has(units[at], '<not>')) return;
      if (filler === 0) negations++;
      at += filler || 1;
    }
  }

  /** `*` passes plain words, up to the next person, pause or word that starts a new clause. */
  function passWords(node: Node, progress: Progress): void {
    let { negations } = progress;
    for (let at = progress.at; at < units.length && at <= progress.at + MAX_WORDS; at++) {
      leave(node, at, negations, progress);
      if (has(units[at], '<not>')) negations++;
      else if (!has(units[at], '_') || has(units[at], '<stops>')) return;
    }
  }

  /** `**` passes anything up to the next pause, and a negation there is not the pattern's. */
  function passClause(node: Node, progress: Progress): void {
    for (let at = progress.at; at < units.length && at <= progress.at + MAX_CLAUSE; at++) {
      leave(node, at, progress.negations, progress);
      if (units[at]?.pause) return;
    }
  }

  /** Takes every edge of the node that fits the unit at `at`. */
  function leave({ edges }: Node, at: number, negations: number, from: Progress): void {
    const { labels, phrases } = units[at] as Unit;
    const { start } = from;
    for (const label of labels) {
      const nodes = edges.get(label);
      if (!nodes) continue;
      const subject = label === 'X' || label === 'Xs' ? at : from.subject;
      const progress = { start, at: at + 1, subject, negations, steps: from.steps + 1 };
      for (const node of nodes) arrive(node, progress);
    }
    for (const phrase of phrases) {
      const nodes = edges.get(phrase.label);
      if (!nodes || !continues(units, at, phrase)) continue;
      const length = phrase.rest.length + 1;
      const { subject, steps } = from;
      const progress = { start, at: at + length, subject, negations, steps: steps + length };
      for (const node of nodes) arrive(node, progress);
    }
  }

  for (const start of units.keys()) {
    leave(root, start, 0, { start, at: start, subject: -1, negations: 0, steps: 0 });
  }
  return matches;
}
