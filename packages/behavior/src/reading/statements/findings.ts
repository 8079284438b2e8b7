import { type Effect, type Grammar, isQuestion } from '../patterns/grammar.ts';
import { type Match, matchPatterns } from '../patterns/match.ts';
import { has, type Unit } from '../patterns/units.ts';
import { chooseFrames, closestFirst, isHedge, overlaps, standingOf } from './frames.ts';

/** A pattern that fits, and what it comes to once negation and frames are weighed. */
export interface Finding {
  match: Match;
  /** It is `nothing` where the writer does not say it in their own name. */
  effect: Effect;
}

const NOTHING: Effect = { kind: 'nothing', value: null };

/** Patterns of one topic compete for the same words. `nothing` competes with them all. */
const TOPICS: Partial<Record<Effect['kind'], string>> = {
  accuses: 'trust',
  vouches: 'trust',
  reports_spaning: 'trust',
  wants_on_team: 'team',
  wants_off_team: 'team',
};

const topicOf = ({ rule: { gives } }: Match): string => TOPICS[gives.kind] ?? gives.kind;

function beats(winner: Match, match: Match): boolean {
  const isRival = topicOf(winner) === topicOf(match) || topicOf(winner) === 'nothing';
  const bothHaveSubjects = winner.subject >= 0 && match.subject >= 0;
  return isRival && (bothHaveSubjects ? winner.subject === match.subject : overlaps(winner, match));
}

/** "Laget med Ali är skumt" says nothing of Ali, and nor does "misstänker Ali är äkta". */
function isMisbound(units: readonly Unit[], { start, last, subject }: Match): boolean {
  if (subject < 0 || start === last) return false;
  const isDoubted = has(units[start - 1], '<not>') && has(units[start - 2], '<think>');
  if (subject === start && has(units[start - 1], '<links>') && !isDoubted) return true;
  return subject === last && has(units[last + 1], '<verb>') && !has(units[last - 1], '<stops>');
}

/** In "Ali ljuger inte" a negation follows the pattern. In "Ali ljuger inte jag" it is a contrast. */
export function isDeniedAfter(units: readonly Unit[], { last }: Match): boolean {
  let at = last + 1;
  while (has(units[at], '<filler>') && !units[at]?.pause) at++;
  return has(units[at], '<denies>') && !(has(units[at + 1], 'X') && units[at + 2]?.pause);
}

type Span = Pick<Match, 'start' | 'last'>;

function sentenceOf(units: readonly Unit[], { start, last }: Span): readonly Unit[] {
  const isEnd = (at: number): boolean => units[at]?.pause === 'sentence';
  let [from, to] = [start, last];
  while (from > 0 && !isEnd(from)) from--;
  while (to < units.length && !isEnd(to)) to++;
  return units.slice(from, to);
}

/** Talk with a word of everyday life and none of the game's is banter. */
const isBanter = (units: readonly Unit[]): boolean =>
  units.some((unit) => has(unit, '<life>')) && !units.some((unit) => has(unit, '<game>'));

export const isBanterAt = (units: readonly Unit[], span: Span): boolean =>
  isBanter(sentenceOf(units, span));

function effectOf(units: readonly Unit[], match: Match, frames: readonly Match[]): Effect {
  const { rule, start, last } = match;
  const isCue = rule.gives.kind === 'to_guzman' || isQuestion(rule.gives.kind);
  if (isCue) return rule.gives;
  if (rule.gives.kind !== 'says_away' && isBanterAt(units, match)) return NOTHING;
  if (!rule.asked && (units[start]?.isAsked || units[last]?.isAsked)) return NOTHING;
  // A protest is often a question or a supposition: "varför skulle jag ljuga?"
  const standing = rule.gives.kind === 'defending' ? 'own' : standingOf(units, match, frames);
  if (standing === 'unowned' || standing === 'unsure' || isDeniedAfter(units, match))
    return NOTHING;
  const denials = match.negations + Number(standing === 'doubted');
  return denials === 0 ? rule.gives : (denials === 1 && rule.denied) || NOTHING;
}

export interface Findings {
  /** In the order that they are said. */
  findings: Finding[];
  /** The matches that count as hints. A charge does too, since it may fall short of a statement. */
  hints: Match[];
  frames: Match[];
  /** Some part of the line asks, supposes, reports or jokes. */
  isHedged: boolean;
  /** It is banter, or holds a charge that is not the writer's own. */
  isDisowned: boolean;
}

/** What the patterns find in a line's units. `holds` says whether a rule's conditions are met. */
export function findAll(
  units: readonly Unit[],
  grammar: Grammar,
  holds: (match: Match) => boolean,
): Findings {
  const matches = matchPatterns(units, grammar.root);
  const candidates = matches.filter(
    (match) => !match.rule.isFrame && !isMisbound(units, match) && holds(match),
  );
  const chosen: Match[] = [];
  for (const match of candidates.filter(({ rule }) => !rule.isHint).sort(closestFirst)) {
    if (!chosen.some((winner) => beats(winner, match))) chosen.push(match);
  }
  const frames = chooseFrames(matches.filter((match) => match.rule.isFrame && holds(match)));
  const findings = chosen
    .sort((a, b) => a.start - b.start || a.subject - b.subject)
    .map((match) => ({ match, effect: effectOf(units, match, frames) }));
  const isHedged = frames.some(isHedge) || units.some(({ isAsked }) => isAsked);
  const isDisowned = findings.some(({ effect }) => effect.kind === 'nothing') || isBanter(units);
  const hints = [
    ...candidates.filter(({ rule }) => rule.isHint),
    ...chosen.filter(({ rule }) => rule.gives.kind === 'accuses'),
  ];
  return { findings, hints, frames, isHedged, isDisowned };
}
