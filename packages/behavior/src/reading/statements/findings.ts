import type { Effect, Grammar } from '../patterns/grammar.ts';
import { type Match, matchPatterns } from '../patterns/match.ts';
import { has, type Unit } from '../patterns/units.ts';
import { chooseFrames, closestFirst, overlaps, standingOf } from './frames.ts';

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
  if (subject === start && has(units[start - 1], '<links>')) return true;
  return subject === last && has(units[last + 1], '<verb>');
}

/** In "Ali ljuger inte" a negation follows the pattern. In "Ali ljuger inte jag" it is a contrast. */
function isDeniedAfter(units: readonly Unit[], { last }: Match): boolean {
  let at = last + 1;
  while (has(units[at], '<filler>') && !units[at]?.pause) at++;
  return has(units[at], '<denies>') && !(has(units[at + 1], 'X') && units[at + 2]?.pause);
}

/** A sentence with a word of everyday life and none of the game's is banter. */
function isBanter(units: readonly Unit[], { start, last }: Match): boolean {
  const isEnd = (at: number): boolean => units[at]?.pause === 'sentence';
  let [from, to] = [start, last];
  while (from > 0 && !isEnd(from)) from--;
  while (to < units.length && !isEnd(to)) to++;
  const sentence = units.slice(from, to);
  return (
    sentence.some((unit) => has(unit, '<life>')) && !sentence.some((unit) => has(unit, '<game>'))
  );
}

function effectOf(units: readonly Unit[], match: Match, frames: readonly Match[]): Effect {
  const { rule, start, last } = match;
  const isCue = rule.gives.kind === 'to_guzman' || rule.gives.kind.startsWith('asks_');
  if (isCue) return rule.gives;
  if (rule.gives.kind !== 'says_away' && isBanter(units, match)) return NOTHING;
  if (!rule.asked && (units[start]?.isAsked || units[last]?.isAsked)) return NOTHING;
  // A protest is often a question or a supposition: "varför skulle jag ljuga?"
  const standing = rule.gives.kind === 'defending' ? 'own' : standingOf(units, match, frames);
  if (standing === 'unowned' || isDeniedAfter(units, match)) return NOTHING;
  const denials = match.negations + Number(standing === 'doubted');
  return denials === 0 ? rule.gives : (denials === 1 && rule.denied) || NOTHING;
}

/** What the patterns find in a line's units, in the order that it is said. */
export function findAll(units: readonly Unit[], grammar: Grammar): Finding[] {
  const matches = matchPatterns(units, grammar.root);
  const candidates = matches.filter((match) => !match.rule.isFrame && !isMisbound(units, match));
  if (candidates.length === 0) return [];
  const chosen: Match[] = [];
  for (const match of candidates.sort(closestFirst)) {
    if (!chosen.some((winner) => beats(winner, match))) chosen.push(match);
  }
  const frames = chooseFrames(matches);
  return chosen
    .sort((a, b) => a.start - b.start || a.subject - b.subject)
    .map((match) => ({ match, effect: effectOf(units, match, frames) }));
}
