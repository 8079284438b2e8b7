import type { ChatLine, LineContext, Statement } from '../../shapes.ts';
import { type Suspicion, weighHints } from '../hints/weigh-hints.ts';
import { type NamedLine, nameLine } from '../named-line.ts';
import type { NameFinder } from '../names/name-finder.ts';
import type { Grammar } from '../patterns/grammar.ts';
import { joinLists } from '../patterns/lists.ts';
import { pauseUnit, toUnits, type Unit } from '../patterns/units.ts';
import { conditionsOf } from './conditions.ts';
import { lineContinued, lineLeanedOn } from './context.ts';
import { type Finding, findAll } from './findings.ts';
import { addresseeAt, type EarlierLine, playersAt, type ReferentSources } from './referents.ts';
import { withSpaningReports } from './spaning.ts';
import { isCharge, isTeamWish, type Saying, toStatements } from './statements.ts';

/** What the patterns hear in a line. */
export interface Heard {
  statements: Statement[];
  /** It accuses someone, though it may not be clear whom. */
  isAccusing: boolean;
  isDefending: boolean;
  /** Some part of it only asks, supposes, reports or jokes. */
  isHedged: boolean;
  /** It is banter, or holds a charge that is not the writer's own. */
  isDisowned: boolean;
  suspicion: Suspicion;
  toGuzman: boolean;
}

export interface Hearer {
  grammar: Grammar;
  finder: NameFinder;
}

/** Only lines of at most this many characters are read as two halves of one thought. */
const HALF_THOUGHT = 70;

const unitsOf = (line: ChatLine, { grammar, finder }: Hearer): Unit[] =>
  joinLists(toUnits(nameLine(line, finder), grammar));

/** The units of the line that this one goes on from, to stand before its own. */
function leadOf(line: ChatLine, context: LineContext, hearer: Hearer): Unit[] {
  const first = line.text.length <= HALF_THOUGHT ? lineContinued(line, context) : undefined;
  if (!first || first.text.length > HALF_THOUGHT) return [];
  return [...unitsOf(first, hearer).slice(0, -1), pauseUnit('soft')];
}

/** Gives the line that this one leans on, which is cut into units only if it is asked for. */
function earlierLineOf(
  line: ChatLine,
  context: LineContext,
  hearer: Hearer,
): () => EarlierLine | undefined {
  let earlier: EarlierLine | undefined;
  return () => {
    const leaned = earlier ? undefined : lineLeanedOn(line, context);
    if (leaned) earlier = { line: leaned, units: unitsOf(leaned, hearer) };
    return earlier;
  };
}

/** A wish that names nobody is the writer's own, and such a charge is against whoever is answered. */
function playersOf({ match, effect }: Finding, sources: ReferentSources): string[] {
  if (match.subject >= 0) return playersAt(match.subject, sources);
  if (isTeamWish(effect.kind)) return [sources.line.from];
  return effect.kind === 'accuses' ? addresseeAt(match.start, sources) : [];
}

/** Reads the statements of a line, with the help of the lines around it. */
export function hear(named: NamedLine, context: LineContext, hearer: Hearer): Heard {
  const { line } = named;
  const { grammar, finder } = hearer;
  const own = joinLists(toUnits(named, grammar));
  const lead = leadOf(line, context, hearer);
  const units = lead.length > 0 ? [...lead, ...own.slice(1)] : own;
  const earlier = earlierLineOf(line, context, hearer);
  const sources = { line, units, earlier, genderOf: finder.genderOf, speaksToGuzman: false };
  const found = findAll(units, grammar, conditionsOf(sources, lead.length, grammar));
  const { findings, isHedged, isDisowned } = found;
  const isOwn = ({ match }: Finding): boolean => match.last >= lead.length;
  sources.speaksToGuzman =
    line.toBot === true || findings.some((each) => each.effect.kind === 'to_guzman' && isOwn(each));
  const sayings = withSpaningReports(findings, sources)
    .filter(isOwn)
    .map((finding): Saying => ({ ...finding.effect, players: playersOf(finding, sources) }));
  const isOfWriter = ({ players }: Saying): boolean =>
    players.length > 0 && players.every((id) => id === line.from);
  return {
    statements: toStatements(sayings, line.from),
    isAccusing: sayings.some(
      (each) => each.kind === 'accusing' || (isCharge(each) && !isOfWriter(each)),
    ),
    isDefending: sayings.some(
      (each) => each.kind === 'defending' || (each.kind === 'vouches' && isOfWriter(each)),
    ),
    isHedged,
    isDisowned,
    suspicion: weighHints(found, sources, lead.length),
    toGuzman: sources.speaksToGuzman,
  };
}
