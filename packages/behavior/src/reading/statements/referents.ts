import type { ChatLine } from '../../shapes.ts';
import type { Gender } from '../names/common-names.ts';
import { has, type Member, type Pronoun, type Unit } from '../patterns/units.ts';

/** A line that this one may lean on. */
export interface EarlierLine {
  line: ChatLine;
  units: readonly Unit[];
}

export interface ReferentSources {
  line: ChatLine;
  units: readonly Unit[];
  /** The line answered, or else the one just before. It is read only when a pronoun needs it. */
  earlier(): EarlierLine | undefined;
  genderOf(id: string): Gender | undefined;
  speaksToGuzman: boolean;
}

const UNLIKELY: Partial<Record<Pronoun, Gender>> = { he: 'women', she: 'men' };
/** A line longer than this has had time to drift from the one that it follows. */
const SHORT_LINE = 25;
/** "Han" does not reach back further than this many units for a name. */
const PRONOUN_REACH = 30;

export const namesIn = ({ people = [] }: Unit): (string | null)[] =>
  people.flatMap((member) => ('id' in member ? [member.id] : []));

const isGuzman = ({ word }: Unit): boolean => word === 'guzman';

const isThird = (unit: Unit | undefined): boolean =>
  has(unit, '<he>') || has(unit, '<she>') || has(unit, '<one>');

/** Whether a unit is the subject of a verb, as Ali is in "Ali röstade på Omar". */
const isSubject = (_: Unit, at: number, units: readonly Unit[]): boolean =>
  has(units[at + 1], '<verb>') && !has(units[at - 1], '<links>');

function only<Value>(values: Value[]): Value[] {
  return new Set(values).size === 1 ? values.slice(0, 1) : [];
}

/** Whether a name is spoken to: it stands alone, beside "du", or as a tag that opens a sentence. */
function isAddressed(units: readonly Unit[], at: number): boolean {
  const [before, unit, after] = [units[at - 1], units[at], units[at + 1]];
  const [member, second] = unit?.people ?? [];
  if (!member || second || 'pronoun' in member || !has(unit, 'X')) return false;
  if (has(before, '<links>') || has(before, '<takes>')) return false;
  const opens = before?.pause !== undefined || has(before, '<greets>') || has(before, '<filler>');
  const isBesideYou = [before, after].some((each) => has(each, '<you>') || has(each, '<you_own>'));
  if (after?.pause || isBesideYou) return true;
  return (
    opens &&
    (member.tagged ||
      has(after, '<i>') ||
      has(after, '<greets>') ||
      has(after, '<asks>') ||
      has(units[at + 2], '<you>'))
  );
}

/** Whether a name is only spoken to, about someone else: "han ljuger för alla Sara". */
export function isListener(units: readonly Unit[], at: number): boolean {
  const start = units.findLastIndex(({ pause }, index) => index < at && pause !== undefined);
  return isAddressed(units, at) && isThird(units[start + 1]) && units[at + 1]?.pause !== undefined;
}

/** The names spoken to in a pronoun's own sentence, or else the last one before it. */
function addresseesOf(units: readonly Unit[], at: number): (string | null)[] {
  let end = at;
  while (end < units.length && units[end]?.pause !== 'sentence') end++;
  const start = units.findLastIndex(({ pause }, index) => index < at && pause === 'sentence');
  const addressed = (from: number, to: number): (string | null)[] =>
    units
      .slice(from, to)
      .flatMap((unit, offset) => (isAddressed(units, from + offset) ? namesIn(unit) : []));
  const near = addressed(start, end);
  return near.length > 0 ? near : addressed(0, start).slice(-1);
}

function youAt(at: number, sources: ReferentSources): (string | null)[] {
  const { line, units } = sources;
  if (sources.speaksToGuzman) return [];
  const addressees = addresseesOf(units, at);
  if (line.replyTo && (addressees.length !== 1 || addressees[0] === line.replyTo))
    return [line.replyTo];
  if (addressees.length > 0) return only(addressees);
  if (line.mentions?.length) return only([...line.mentions]);
  // Someone who has just been named, and says "du" at once, speaks to whoever named them.
  const earlier = units.length <= SHORT_LINE ? sources.earlier() : undefined;
  const wasNamed = earlier?.units.some((unit) => namesIn(unit).includes(line.from));
  return earlier && (wasNamed || earlier.line.replyTo === line.from) ? [earlier.line.from] : [];
}

function thirdAt(at: number, pronoun: Pronoun, sources: ReferentSources): (string | null)[] {
  const { line, units, genderOf } = sources;
  const fits = (id: string | null): boolean =>
    id !== line.from && (id === null || genderOf(id) !== (UNLIKELY[pronoun] ?? null));
  const candidates = (among: readonly Unit[]): (string | null)[] =>
    among
      .flatMap((unit) => (pronoun === 'he' && isGuzman(unit) ? [null] : namesIn(unit)))
      .filter(fits);
  const pick = (among: readonly Unit[]): (string | null)[] => {
    if (pronoun !== 'they') {
      const named = only(candidates(among));
      return named.length > 0 ? named : only(candidates(among.filter(isSubject)));
    }
    const [list, ...others] = among.filter((unit) => namesIn(unit).length > 0);
    return list && others.length === 0 && !list.isChoice && namesIn(list).length > 1
      ? namesIn(list)
      : [];
  };
  // The nearest sentence that names anyone decides.
  const before = units.slice(Math.max(0, at - PRONOUN_REACH), at);
  const nearest = before.findLastIndex((unit) => candidates([unit]).length > 0);
  if (nearest >= 0) {
    const start = before.findLastIndex(
      ({ pause }, index) => index < nearest && (pause === 'sentence' || pause === 'turn'),
    );
    return pick(before.slice(start + 1));
  }
  const earlier = at <= SHORT_LINE ? sources.earlier() : undefined;
  if (!earlier) return [];
  if (candidates(earlier.units).length > 0) return pick(earlier.units);
  // A pronoun that answers a pronoun means whoever that one did.
  if (earlier.units.some(isThird)) return [];
  const wasNamed = earlier.units.some((unit) => namesIn(unit).includes(line.from));
  const meansWriter = pronoun !== 'they' && (wasNamed || earlier.line.from === line.replyTo);
  return meansWriter && units.length <= SHORT_LINE ? [earlier.line.from].filter(fits) : [];
}

function idsOf(member: Member, at: number, sources: ReferentSources): (string | null)[] {
  // Someone who writes their own name is mostly voicing what others think.
  if ('id' in member) return member.id === sources.line.from ? [] : [member.id];
  if (member.pronoun === 'i') return [sources.line.from];
  return member.pronoun === 'you' ? youAt(at, sources) : thirdAt(at, member.pronoun, sources);
}

/** Whom the words at `at` are spoken to, if that is sure. */
export function addresseeAt(at: number, sources: ReferentSources): string[] {
  return youAt(at, sources).filter((id) => id !== null);
}

/** The players that a unit stands for. Whoever cannot be told for sure is left out. */
export function playersAt(at: number, sources: ReferentSources): string[] {
  const unit = sources.units[at];
  if (!unit?.people || unit.isChoice) return [];
  return unit.people.flatMap((member) => idsOf(member, at, sources)).filter((id) => id !== null);
}

/** Whether the line that this one leans on is another player's, and names or answers the writer. */
export function isSpokenOf({ line, earlier }: ReferentSources): boolean {
  const before = earlier();
  if (!before || before.line.from === line.from) return false;
  return (
    before.line.replyTo === line.from ||
    before.units.some((unit) => namesIn(unit).includes(line.from))
  );
}
