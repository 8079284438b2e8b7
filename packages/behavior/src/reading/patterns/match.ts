import type { Rule } from './grammar.ts';
import type { PatternState } from './states.ts';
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

type State = PatternState<Rule>;

/** Every way in which a pattern fits. Fillers between its steps are passed over, negations counted. */
export function matchPatterns(units: readonly Unit[], root: State): Match[] {
  const matches: Match[] = [];
  const fillers = units.map((_, at) => fillerLength(units, at));

  function arrive(state: State, progress: Progress): void {
    const { start, at, subject, negations, steps } = progress;
    for (const rule of state.rules) {
      matches.push(trimmed(units, { rule, start, last: at - 1, subject, negations, steps }));
    }
    const edges = state.edges();
    if (edges.size === 0) return;
    passFillers(state, progress);
    const afterWords = edges.get('*');
    if (afterWords) passWords(afterWords, progress);
    const afterClause = edges.get('**');
    if (afterClause) passClause(afterClause, progress);
  }

  function passFillers(state: State, progress: Progress): void {
    let { at, negations } = progress;
    for (let skipped = 0; at < units.length && skipped <= MAX_SKIPPED; skipped++) {
      leave(state, at, negations, progress);
      const filler = fillers[at] ?? 0;
      if (filler === 0 && !has(units[at], '<not>')) return;
      if (filler === 0) negations++;
      at += filler || 1;
    }
  }

  /** `*` passes plain words, up to the next person, pause or word that starts a new clause. */
  function passWords(state: State, progress: Progress): void {
    let { negations } = progress;
    for (let at = progress.at; at < units.length && at <= progress.at + MAX_WORDS; at++) {
      leave(state, at, negations, progress);
      if (has(units[at], '<not>')) negations++;
      else if (!has(units[at], '_') || has(units[at], '<stops>')) return;
    }
  }

  /** `**` passes anything up to the next pause, and a negation there is not the pattern's. */
  function passClause(state: State, progress: Progress): void {
    for (let at = progress.at; at < units.length && at <= progress.at + MAX_CLAUSE; at++) {
      leave(state, at, progress.negations, progress);
      if (units[at]?.pause) return;
    }
  }

  /** Takes every edge of the state that fits the unit at `at`. */
  function leave(state: State, at: number, negations: number, from: Progress): void {
    const edges = state.edges();
    const { labels, phrases } = units[at] as Unit;
    const { start } = from;
    for (const label of labels) {
      const next = edges.get(label);
      if (!next) continue;
      const subject = label === 'X' || label === 'Xs' ? at : from.subject;
      const progress = { start, at: at + 1, subject, negations, steps: from.steps + 1 };
      arrive(next, progress);
    }
    for (const phrase of phrases) {
      const next = edges.get(phrase.label);
      if (!next || !continues(units, at, phrase)) continue;
      const length = phrase.rest.length + 1;
      const { subject, steps } = from;
      const progress = { start, at: at + length, subject, negations, steps: steps + length };
      arrive(next, progress);
    }
  }

  for (const start of units.keys()) {
    leave(root, start, 0, { start, at: start, subject: -1, negations: 0, steps: 0 });
  }
  return matches;
}
