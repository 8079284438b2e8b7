import { has, type Unit } from './units.ts';

const isJoint = (unit: Unit | undefined): boolean =>
  has(unit, '<and>') || has(unit, '<or>') || has(unit, ',') || has(unit, '<joins>');

/** The indices of the people in a row from `start`, with or without joints between them. */
function runFrom(units: readonly Unit[], start: number): number[] {
  const run = [start];
  for (let at = start + 1; ; at++) {
    const joints = at;
    while (at < joints + 2 && isJoint(units[at])) at++;
    if (!has(units[at], 'X')) return run;
    if (at === joints && !(isName(units[at]) && isName(units[at - 1]))) return run;
    run.push(at);
  }
}

const isName = (unit: Unit | undefined): boolean => unit?.people !== undefined && unit.word === '';

/** The part of a run that is one list. "Håller med Ali, Sara ljuger" holds none. */
function listIn(units: readonly Unit[], run: number[]): number[] {
  const [first = 0, second = 0] = run;
  const before = units[first - 1];
  const isGreeted = has(before, '<greets>') || has(units[first - 2], '<agrees>');
  if (isGreeted && !has(units[second - 1], '<and>')) return [first];
  // In "jag litar på Ali och Sara ljuger" the last name starts a clause of its own.
  const last = run.at(-1) ?? first;
  const isObject = (has(before, '<links>') || has(before, '<takes>')) && !has(before, '<among>');
  const startsClause = has(units[last + 1], '<verb>') && (isObject || isSpeaker(units, run));
  const list = startsClause ? run.slice(0, -1) : run;
  const closing = list.findLastIndex(
    (at) => at > first && (has(units[at - 1], '<and>') || has(units[at - 1], '<or>')),
  );
  if (closing > 0) return list.slice(0, closing + 1);
  const isOpenList = isObject && list.every((at) => isName(units[at]) || has(units[at], '<i>'));
  return isOpenList && units[(list.at(-1) ?? 0) + 1]?.pause ? list : [first];
}

/** A closing "och jag" after other words is more often a new clause than a list's end. */
function isSpeaker(units: readonly Unit[], run: number[]): boolean {
  return has(units[run.at(-1) ?? 0], '<i>') && !units[(run[0] ?? 0) - 1]?.pause;
}

/** Makes one unit of "Ali, Sara och du", so that what is said of it is said of each. */
export function joinLists(units: readonly Unit[]): Unit[] {
  const joined: Unit[] = [];
  for (let at = 0; at < units.length; at++) {
    const unit = units[at] as Unit;
    const run = unit.people && has(unit, 'X') ? runFrom(units, at) : [];
    const last = run.length > 1 ? (listIn(units, run).at(-1) ?? at) : at;
    if (last === at) {
      joined.push(unit);
      continue;
    }
    const span = units.slice(at, last + 1);
    joined.push({
      ...unit,
      word: '',
      labels: ['X', 'Y'],
      phrases: [],
      sense: undefined,
      people: span.flatMap(({ people }) => people ?? []),
      isChoice: has(units[at - 1], '<among>') || span.some((each) => has(each, '<or>')),
    });
    at = last;
  }
  return joined;
}
