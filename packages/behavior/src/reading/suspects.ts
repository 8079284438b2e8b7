import { bearerAt } from './hints/bearers.ts';
import type { Suspicion } from './hints/weigh-hints.ts';
import type { ParsedLine } from './parse.ts';
import { isBanterAt } from './statements/findings.ts';
import { addresseeAt, isListener } from './statements/referents.ts';
import type { PassageScore } from './weights/score-line.ts';

/** A player whom a line may be accusing, and how much speaks for that, in the weights' units. */
export interface Suspect {
  id: string;
  score: number;
}

/** A hint that weighs 1 is worth this much of a score. */
export const SCORE_PER_HINT = 8;
/** A player's own score counts this much, and the tone of the passage around them the rest. */
const OWN_SHARE = 0.65;
/** The weights know only the words of their examples, so they can neither clear nor convict by much. */
export const LEAST_SCORE = -3;
const MOST_SCORE = 7;
/** The examples have about this many words. A longer passage's score holds more chance. */
const EXAMPLE_WORDS = 10;
/** A hint whose bearer cannot be told counts this much, shared among those who come up. */
const SHARE_OF_UNKNOWN = 0.5;
/** A score against someone counts this much where no word of the passage speaks of guilt or trust. */
const SHARE_WITHOUT_CUE = 0.5;
/** What it adds each time that a line comes back to a player twice as often. */
const RETURN_BONUS = 1.5;
/** What it costs that a passage names nobody, and is only taken to mean whoever is answered. */
const UNNAMED_COST = 3;
/** What it costs that a "du" is only taken to mean the one player whom the line names. */
const UNSURE_COST = 2;

/** Each player's scores by the weights, one for each time that they come up. */
function scoresByPlayer(parsed: ParsedLine, passages: PassageScore[]): Map<string, number[]> {
  const scores = new Map<string, number[]>();
  const add = (players: string[], score: number): void => {
    for (const id of players) scores.set(id, [...(scores.get(id) ?? []), score]);
  };
  for (const { tones, suspects, words, hasCue } of passages) {
    const [accusing = 0] = tones;
    const reliance = Math.min(1, Math.sqrt(EXAMPLE_WORDS / words));
    for (const { at, score } of suspects) {
      if (isListener(parsed.units, at) || isBanterAt(parsed.units, { start: at, last: at }))
        continue;
      const { players, sureness } = bearerAt(at, 1, parsed);
      const learned = OWN_SHARE * score + (1 - OWN_SHARE) * accusing;
      const share = learned > 0 && !hasCue ? SHARE_WITHOUT_CUE : 1;
      add(players, share * reliance * learned - (sureness < 1 ? UNSURE_COST : 0));
    }
    if (passages.length === 1 && suspects.length === 0 && accusing > 0) {
      add(addresseeAt(parsed.ownStart, parsed), accusing - UNNAMED_COST);
    }
  }
  return scores;
}

/** Everyone whom the line speaks of, the most suspected first. Hints and weights add up. */
export function rankSuspects(
  parsed: ParsedLine,
  passages: PassageScore[],
  { against, againstUnknown }: Suspicion,
): Suspect[] {
  const scores = scoresByPlayer(parsed, passages);
  const ids = new Set([...scores.keys(), ...against.keys()]);
  ids.delete(parsed.line.from);
  const shared = (SHARE_OF_UNKNOWN * againstUnknown) / ids.size;
  return Array.from(ids, (id) => {
    const own = scores.get(id) ?? [0];
    const learned = Math.min(MOST_SCORE, Math.max(LEAST_SCORE, ...own));
    const hinted = SCORE_PER_HINT * ((against.get(id) ?? 0) + shared);
    return { id, score: learned + hinted + RETURN_BONUS * Math.log2(own.length) };
  }).sort((a, b) => b.score - a.score);
}
