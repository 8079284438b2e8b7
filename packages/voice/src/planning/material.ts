import { PACKS } from '../languages/packs.ts';
import { type HeardLine, profileAt, type Scene } from '../scene.ts';
import { isSameNews, type Observation, traitsOf } from './observation.ts';

const SHORTEST_EXCERPT = 16;
export const LONGEST_EXCERPT = 100;
const EXCERPTS = 2;
const NOTABLE_OTHERS = 3;

/** The starts of words that show a line to be about the game, in every language. */
const GAME_WORD_STARTS = Object.values(PACKS).map(({ gameWords }) => gameWords.source);
const GAME_WORDS = new RegExp(`(?<!\\p{L})(?:${GAME_WORD_STARTS.join('|')})`, 'giu');

/** The ids of the lines behind the topics, or else of the recipient's own. */
export function pickMessages(
  scene: Scene,
  seat: number,
  topics: readonly (Observation | null)[] = [],
): number[] {
  const behind = linesBehind(scene, topics);
  return behind.length > 0 ? behind : rankLines(scene, seat).slice(0, EXCERPTS);
}

/** The latest stored lines behind the topics. The first topic has the first claim. */
export function linesBehind(scene: Scene, topics: readonly (Observation | null)[]): number[] {
  const isStored = (lineId: number): boolean => scene.chat.some(({ id }) => id === lineId);
  const [first = [], ...rest] = topics.map(
    (seen) => seen?.lineIds?.filter(isStored).toReversed() ?? [],
  );
  // The two sides of a contradiction belong together.
  const isTwoSided = topics[0] != null && traitsOf(topics[0]).source === 'contradiction';
  const ordered = [...first.slice(0, isTwoSided ? 2 : 1), ...rest.flat(), ...first];
  return [...new Set(ordered)].slice(0, EXCERPTS);
}

/** A player's lines, the most telling first: by length, game words and recency. */
function rankLines(scene: Scene, seat: number): number[] {
  const id = profileAt(scene, seat)?.id;
  const rank = ({ text, at }: HeardLine): number =>
    Math.min(text.length, LONGEST_EXCERPT) / LONGEST_EXCERPT +
    Math.min(text.match(GAME_WORDS)?.length ?? 0, 2) / 2 +
    1 / (1 + scene.hoursBetween(at, scene.now) / 6);
  return scene.chat
    .filter(({ userId, text }) => String(userId) === id && text.length >= SHORTEST_EXCERPT)
    .map((message) => ({ id: message.id, rank: rank(message) }))
    .sort((a, b) => b.rank - a.rank)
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
    const isLeftOut = [seat, traitsOf(observation).pair && observation.other].some((one) =>
      leftOut.some((out) => out === one),
    );
    if (!known && !isLeftOut) overview.push(observation);
  }
  return overview.slice(0, NOTABLE_OTHERS);
}
