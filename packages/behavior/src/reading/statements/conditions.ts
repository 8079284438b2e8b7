import type { Grammar } from '../patterns/grammar.ts';
import { type Match, matchPatterns } from '../patterns/match.ts';
import { has, type Unit } from '../patterns/units.ts';
import type { ReferentSources } from './referents.ts';

type Sources = Pick<ReferentSources, 'line' | 'units' | 'earlier'>;

/** What the patterns give in the line before, if another player wrote it. */
function kindsBefore({ line, earlier }: Sources, grammar: Grammar): string[] {
  const before = earlier();
  if (!before || before.line.from === line.from) return [];
  return matchPatterns(before.units, grammar.root).map(({ rule }) => rule.gives.kind);
}

/** A name this many units after the word for a role or a turn says who holds it. */
const OFFICE_REACH = 5;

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
    !kindsBefore(sources, grammar).includes('asks_who');
  // Nor does it after "jag är inte Högra Hand".
  const followsOffice = ({ start }: Match): boolean =>
    units.slice(Math.max(0, start - OFFICE_REACH), start).some((unit) => has(unit, '<office>'));

  return (match) => {
    const { inGame, alone, answers, after, terse } = match.rule;
    if (inGame && !units.some((unit) => has(unit, '<game>'))) return false;
    if ((alone || answers) && !isWholeLine(match)) return false;
    if (answers && !kindsBefore(sources, grammar).includes(answers)) return false;
    if (after && !kindsBefore(sources, grammar).includes(after)) return false;
    return !(terse && (followsOffice(match) || answersAnother()));
  };
}
