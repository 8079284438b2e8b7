import { type Grammar, isQuestion } from '../patterns/grammar.ts';
import { type Match, matchPatterns } from '../patterns/match.ts';
import { has, type Unit } from '../patterns/units.ts';
import type { ReferentSources } from './referents.ts';

type Sources = Pick<ReferentSources, 'line' | 'units' | 'earlier'>;

/** The kinds of question that the line before asks, if another player wrote it. */
function questionsBefore({ line, earlier }: Sources, grammar: Grammar): string[] {
  const before = earlier();
  if (!before || before.line.from === line.from) return [];
  return matchPatterns(before.units, grammar.root)
    .map(({ rule }) => rule.gives.kind)
    .filter(isQuestion);
}

const saysNothing = (unit: Unit): boolean => unit.pause !== undefined || has(unit, '<filler>');

/** Gives the test of whether a match meets its rule's conditions. The line starts at `ownStart`. */
export function conditionsOf(
  sources: Sources,
  ownStart: number,
  grammar: Grammar,
): (match: Match) => boolean {
  const { units } = sources;
  const isWholeLine = ({ start, last }: Match): boolean =>
    units.every((unit, at) => at < ownStart || (at >= start && at <= last) || saysNothing(unit));
  // "Det är Ali" names no culprit when it answers "vem är capo?".
  const answersAnother = (): boolean =>
    (sources.earlier()?.units.some((unit) => has(unit, '<asks_who>')) ?? false) &&
    !questionsBefore(sources, grammar).includes('asks_who');

  return (match) => {
    const { inGame, alone, answers, terse } = match.rule;
    if (inGame && !units.some((unit) => has(unit, '<game>'))) return false;
    if ((alone || answers) && !isWholeLine(match)) return false;
    if (answers && !questionsBefore(sources, grammar).includes(answers)) return false;
    return !(terse && answersAnother());
  };
}
