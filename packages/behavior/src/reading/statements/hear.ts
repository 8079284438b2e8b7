import {
  type ChatLine,
  type LineContext,
  type Statement,
  statementKindSchema,
} from '../../shapes.ts';
import { type NamedLine, nameLine } from '../named-line.ts';
import type { NameFinder } from '../names/name-finder.ts';
import type { Effect, Grammar } from '../patterns/grammar.ts';
import { joinLists } from '../patterns/lists.ts';
import { has, pauseUnit, toUnits, type Unit } from '../patterns/units.ts';
import { lineContinued, lineLeanedOn } from './context.ts';
import { type Finding, findAll } from './findings.ts';
import { type EarlierLine, playersAt, type ReferentSources } from './referents.ts';
import { withSpaningReports } from './spaning.ts';

/** What the patterns hear in a line. */
export interface Heard {
  statements: Statement[];
  /** It accuses someone, though it may not be clear whom. */
  isAccusing: boolean;
  isDefending: boolean;
  /** It has the words of a charge or of trust, but only asks, supposes, reports or jokes. */
  isHedged: boolean;
  toGuzman: boolean;
}

export interface Hearer {
  grammar: Grammar;
  finder: NameFinder;
}

/** Only lines of at most this many characters are read as two halves of one thought. */
const HALF_THOUGHT = 70;
const ABOUT_NOBODY = new Set<Effect['kind']>(['claims_role', 'promises_vote', 'says_away']);
const ANSWERS: Partial<Record<Effect['kind'], Effect['kind']>> = {
  asks_who: 'accuses',
  asks_team: 'wants_on_team',
};

const unitsOf = (line: ChatLine, { grammar, finder }: Hearer): Unit[] =>
  joinLists(toUnits(nameLine(line, finder), grammar));

/** The units of the line that this one goes on from, to stand before its own. */
function leadOf(line: ChatLine, context: LineContext, hearer: Hearer): Unit[] {
  const first = line.text.length <= HALF_THOUGHT ? lineContinued(line, context) : undefined;
  if (!first || first.text.length > HALF_THOUGHT) return [];
  return [...unitsOf(first, hearer).slice(0, -1), pauseUnit('soft')];
}

/** A line that is only names answers the question before it: "vem är golare?" "Ali". */
function answerIn(own: readonly Unit[], sources: ReferentSources, grammar: Grammar): Finding[] {
  const [name, ...more] = own.filter((unit) => !unit.pause && !has(unit, '<filler>'));
  const earlier = name?.word === '' && more.length === 0 && !name.isAsked && sources.earlier();
  if (!earlier || earlier.line.from === sources.line.from) return [];
  const at = sources.units.indexOf(name);
  return findAll(earlier.units, grammar).flatMap(({ match, effect }) => {
    const kind = ANSWERS[effect.kind];
    return kind
      ? [{ match: { ...match, start: at, last: at, subject: at }, effect: { kind, value: null } }]
      : [];
  });
}

/** "Det är Ali" names no culprit when it answers "vem är capo?". */
function answersAnotherQuestion(sources: ReferentSources, grammar: Grammar): boolean {
  const units = sources.earlier()?.units ?? [];
  const asks = units.some((unit) => has(unit, '<asks_who>'));
  return asks && !findAll(units, grammar).some(({ effect }) => effect.kind === 'asks_who');
}

function note(heard: Heard, { kind, value }: Effect, players: string[], writer: string): void {
  const isOnlySelf = players.length > 0 && players.every((id) => id === writer);
  heard.isAccusing ||=
    !isOnlySelf &&
    (kind === 'accuses' ||
      kind === 'accusing' ||
      (kind === 'reports_spaning' && value === 'golare'));
  heard.isDefending ||= kind === 'defending' || (kind === 'vouches' && isOnlySelf);
  const statementKind = statementKindSchema.options.find((each) => each === kind);
  if (!statementKind) return;
  const mayBeSelf = kind === 'wants_on_team' || kind === 'wants_off_team';
  const subjects = ABOUT_NOBODY.has(kind)
    ? [null]
    : players.filter((id) => mayBeSelf || id !== writer);
  for (const about of subjects) {
    // Within a line too the latest word stands.
    const at = heard.statements.findIndex(
      (old) => old.about === about && contradicts(old.kind, statementKind),
    );
    if (at >= 0) heard.statements[at] = { kind: statementKind, about, value };
    else heard.statements.push({ kind: statementKind, about, value });
  }
}

function contradicts(a: Statement['kind'], b: Statement['kind']): boolean {
  const isPair = (first: string, second: string): boolean =>
    [a, b].every((kind) => kind === first || kind === second);
  return a === b || isPair('accuses', 'vouches') || isPair('wants_on_team', 'wants_off_team');
}

/** Reads the statements of a line, with the help of the lines around it. */
export function hear(named: NamedLine, context: LineContext, hearer: Hearer): Heard {
  const { line } = named;
  const { grammar, finder } = hearer;
  const own = joinLists(toUnits(named, grammar));
  const lead = leadOf(line, context, hearer);
  const units = lead.length > 0 ? [...lead, ...own.slice(1)] : own;
  const all = findAll(units, grammar);
  const isOwn = ({ match }: Finding): boolean => match.last >= lead.length;
  const toGuzman =
    line.toBot === true || all.some((each) => each.effect.kind === 'to_guzman' && isOwn(each));
  let earlier: EarlierLine | undefined;
  const sources: ReferentSources = {
    line,
    units,
    genderOf: finder.genderOf,
    speaksToGuzman: toGuzman,
    earlier() {
      const leaned = earlier ? undefined : lineLeanedOn(line, context);
      if (leaned) earlier = { line: leaned, units: unitsOf(leaned, hearer) };
      return earlier;
    },
  };
  const heard: Heard = {
    statements: [],
    isAccusing: false,
    isDefending: false,
    isHedged: false,
    toGuzman,
  };
  const findings = withSpaningReports(all, sources).filter(isOwn);
  for (const { match, effect } of findings.length > 0
    ? findings
    : answerIn(own, sources, grammar)) {
    if (
      effect.kind === 'nothing' ||
      (match.rule.terse && answersAnotherQuestion(sources, grammar))
    ) {
      heard.isHedged = true;
      continue;
    }
    const isSubjectless = match.subject < 0 && effect.kind.startsWith('wants_');
    note(heard, effect, isSubjectless ? [line.from] : playersAt(match.subject, sources), line.from);
  }
  return heard;
}
