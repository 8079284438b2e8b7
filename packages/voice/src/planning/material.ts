import { PACKS } from '../languages/packs.ts';
import { type HeardLine, profileAt, type Scene } from '../scene.ts';
import { isSameNews, type Observation, traitsOf } from './observation.ts';

const SHORTEST_EXCERPT = 16;
export const LONGEST_EXCERPT = 100;
const NOTABLE_OTHERS = 3;

/** The starts of words that show a line to be about the game, in every language. */
const GAME_WORD_STARTS = Object.values(PACKS).map(({ gameWords }) => gameWords.source);
const GAME_WORDS = new RegExp(`(?<!\\p{L})(?:${GAME_WORD_STARTS.join('|')})`, 'giu');

/** The ids of a player's two most telling lines, by length, game words and recency. */
export function pickMessages(scene: Scene, seat: number): number[] {
  const id = profileAt(scene, seat)?.id;
  const rank = ({ text, at }: HeardLine): number =>
    Math.min(text.length, LONGEST_EXCERPT) / LONGEST_EXCERPT +
    Math.min(text.match(GAME_WORDS)?.length ?? 0, 2) / 2 +
    1 / (1 + scene.hoursBetween(at, scene.now) / 6);
  return scene.chat
    .filter(({ userId, text }) => String(userId) === id && text.length >= SHORTEST_EXCERPT)
    .map((message) => ({ id: message.id, rank: rank(message) }))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, 2)
    .map((message) => message.id);
}

/** The most notable thing about each of the most notable players, but for the seats left out. */
export function overviewOf(
  observations: readonly Observation[],
  leftOut: readonly number[],
): Observation[] {
  const overview: Observation[] = [];
  const ranked = observations.toSorted((a, b) => traitsOf(b).interest - traitsOf(a).interest);
  for (const observation of ranked) {
    const { seat } = observation;
    const known = overview.some((kept) => kept.seat === seat || isSameNews(kept, observation));
    if (!known && !leftOut.includes(seat)) overview.push(observation);
  }
  return overview.slice(0, NOTABLE_OTHERS);
}
