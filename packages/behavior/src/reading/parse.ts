import type { ChatLine, LineContext } from '../shapes.ts';
import { type NamedLine, nameLine } from './named-line.ts';
import type { NameFinder } from './names/name-finder.ts';
import type { Grammar } from './patterns/grammar.ts';
import { joinLists } from './patterns/lists.ts';
import { pauseUnit, toUnits, type Unit } from './patterns/units.ts';
import { conditionsOf } from './statements/conditions.ts';
import { lineContinued, lineLeanedOn } from './statements/context.ts';
import { type Findings, findAll } from './statements/findings.ts';
import type { EarlierLine, ReferentSources } from './statements/referents.ts';

/** A line cut into units, with the patterns that fit it. Statements, hints and weights all read this. */
export interface ParsedLine extends ReferentSources {
  named: NamedLine;
  /** The line's own units start here. Those before are of the line that it goes on from. */
  ownStart: number;
  found: Findings;
}

export interface Parser {
  grammar: Grammar;
  finder: NameFinder;
}

/** Only lines of at most this many characters are read as two halves of one thought. */
const HALF_THOUGHT = 70;

const unitsOf = (line: ChatLine, { grammar, finder }: Parser): Unit[] =>
  joinLists(toUnits(nameLine(line, finder), grammar));

/** The units of the line that this one goes on from, to stand before its own. */
function leadOf(line: ChatLine, context: LineContext, parser: Parser): Unit[] {
  const first = line.text.length <= HALF_THOUGHT ? lineContinued(line, context) : undefined;
  if (!first || first.text.length > HALF_THOUGHT) return [];
  return [...unitsOf(first, parser).slice(0, -1), pauseUnit('soft')];
}

/** Gives the line that this one leans on, which is cut into units only if it is asked for. */
function earlierLineOf(
  line: ChatLine,
  context: LineContext,
  parser: Parser,
): () => EarlierLine | undefined {
  let earlier: EarlierLine | undefined;
  return () => {
    const leaned = earlier ? undefined : lineLeanedOn(line, context);
    if (leaned) earlier = { line: leaned, units: unitsOf(leaned, parser) };
    return earlier;
  };
}

export function parseLine(line: ChatLine, context: LineContext, parser: Parser): ParsedLine {
  const { grammar, finder } = parser;
  const named = nameLine(line, finder);
  const own = joinLists(toUnits(named, grammar));
  const lead = leadOf(line, context, parser);
  const ownStart = lead.length;
  const units = ownStart > 0 ? [...lead, ...own.slice(1)] : own;
  const earlier = earlierLineOf(line, context, parser);
  const { genderOf } = finder;
  const found = findAll(units, grammar, conditionsOf({ line, units, earlier }, ownStart, grammar));
  const speaksToGuzman =
    line.toBot === true ||
    found.findings.some(
      ({ effect, match }) => effect.kind === 'to_guzman' && match.last >= ownStart,
    );
  return { line, units, earlier, genderOf, speaksToGuzman, named, ownStart, found };
}
