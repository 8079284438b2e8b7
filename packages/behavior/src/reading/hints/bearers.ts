import type { Match } from '../patterns/match.ts';
import { endsThought, has, type Unit } from '../patterns/units.ts';
import { addresseeAt, namesIn, playersAt, type ReferentSources } from '../statements/referents.ts';

/** Whom a hint is about. With no players it is about somebody who cannot be told. */
export interface Bearer {
  players: string[];
  /** From 0 to 1. The further away the person stands, the less sure it is. */
  sureness: number;
}

const SURENESS = { beside: 1, inSentence: 0.8, inLine: 0.6, nobody: 0.4 };
/** How many units a hint looks ahead for its object, and back into earlier sentences. */
const OBJECT_REACH = 3;
const TOPIC_REACH = 25;
/** "Jag" further than this before a hint is the one who judges, and not the one judged. */
const SELF_REACH = 3;

const isWriter = (unit: Unit | undefined): boolean => has(unit, '<i>') || has(unit, '<i_own>');
const isOther = (unit: Unit | undefined): boolean =>
  unit?.people !== undefined && !isWriter(unit) && !has(unit, '<they>');

/** The indices from `from` in steps of `step`, up to the unit that `ends`. */
function span(units: readonly Unit[], from: number, step: number, ends = endsThought): number[] {
  const indices: number[] = [];
  for (let at = from; units[at] && !ends(units[at] as Unit); at += step) indices.push(at);
  return indices;
}

/** The person in "skumt av Ali" and "konstigt att du röstar nej". */
function objectOf(units: readonly Unit[], { last }: Match): number | undefined {
  return span(units, last + 1, 1, ({ pause }) => pause !== undefined)
    .slice(0, OBJECT_REACH)
    .find((at) => units[at]?.people && has(units[at - 1], '<blames>'));
}

/** The nearest person before the hint. In "Alis röst på Sara är skum" that is Ali. */
function subjectOf(units: readonly Unit[], { start }: Match): number | undefined {
  const sentence = span(units, start - 1, -1);
  // In "tack Ali, någon här är golare" the clause has a subject of its own.
  const own = sentence.find((at) => has(units[at], '<anyone>') && units[at - 1]?.pause) ?? 0;
  const before = sentence.filter((at) => at > own);
  const [nearest] = before.filter((at) => units[at]?.people);
  const isJudged = (at: number): boolean =>
    start - at <= SELF_REACH && !has(units[at - 1], '<judges>') && !has(units[at + 1], '<judges>');
  if (nearest !== undefined && isWriter(units[nearest]) && isJudged(nearest)) return nearest;
  const others = before.filter((at) => isOther(units[at]) && !has(units[at - 2], '<agrees>'));
  return others.find((at) => !has(units[at - 1], '<links>')) ?? others[0];
}

/** A "du" that nothing else explains is the one player whom the line names. */
export function bearerAt(at: number, sureness: number, sources: ReferentSources): Bearer {
  const { units, line } = sources;
  const players = playersAt(at, sources);
  const isYou = has(units[at], '<you>') || has(units[at], '<you_own>');
  if (players.length > 0 || !isYou || sources.speaksToGuzman) return { players, sureness };
  const named = new Set(units.flatMap(namesIn));
  const [only] = named;
  return named.size === 1 && only && only !== line.from
    ? { players: [only], sureness: sureness * SURENESS.inLine }
    : { players, sureness };
}

/** Where its sentence names nobody, a hint is about the line's topic or whoever is answered. */
function topicOf({ start, last }: Match, sources: ReferentSources): Bearer {
  const { units } = sources;
  const sentence = [...span(units, start, -1), ...span(units, last, 1)].map((at) => units[at]);
  if (sentence.some((unit) => has(unit, '<anyone>'))) return { players: [], sureness: 0 };
  const topic = units.findLastIndex(
    (unit, at) => at < start && at >= start - TOPIC_REACH && isOther(unit),
  );
  if (topic >= 0) return bearerAt(topic, SURENESS.inLine, sources);
  return sentence.some((unit) => has(unit, '<this>'))
    ? { players: addresseeAt(start, sources), sureness: SURENESS.inSentence }
    : { players: [], sureness: SURENESS.nobody };
}

export function bearerOf(match: Match, sources: ReferentSources): Bearer {
  const { units } = sources;
  const beside =
    match.subject >= 0 ? match.subject : (objectOf(units, match) ?? subjectOf(units, match));
  if (beside !== undefined) return bearerAt(beside, SURENESS.beside, sources);
  const later = span(units, match.last + 1, 1).find((at) => isOther(units[at]));
  return later === undefined
    ? topicOf(match, sources)
    : bearerAt(later, SURENESS.inSentence, sources);
}
