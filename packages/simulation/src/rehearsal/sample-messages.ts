import { type GameState, type Language, playStep, type Season, seededRandom } from '@golare/game';
import { NAMES, type PlayedStep, playGame, userAt } from '@golare/game/samples';
import {
  type Content,
  fullRevealReply,
  help,
  historyReply,
  present,
  privacyPolicy,
  rulesPage,
  seasonReply,
  welcome,
} from '@golare/screens';

export interface SampleMessage {
  readonly kind: string;
  readonly content: Content;
  /** What it is edited into, if it is a board that changes. */
  edited?: Content;
}

const NOTE = 'Sara <3 & "Ali" 👨‍👩‍👧‍👦 محمد';

/** Gives one of each kind of message in a made-up game, and the longest and richest replies. */
export function sampleMessages(
  language: Language,
  botUsername: string,
  now: number,
): SampleMessage[] {
  const steps = [...playGame({ language, now })];
  const ended = steps.at(-1)?.after as GameState;
  const replies = {
    welcome: welcome(language, botUsername),
    help: help(language),
    rules: rulesPage(language, 1),
    privacy: privacyPolicy(language, 'private'),
    history: historyReply(ended),
    'full reveal': fullRevealReply(ended),
    season: seasonReply(language, sampleSeason()),
  };
  return [
    ...firstOfEachKind([...steps, ...noteStep(steps)]),
    ...Object.entries(replies).flatMap(([kind, content]) => (content ? { kind, content } : [])),
  ];
}

function firstOfEachKind(steps: readonly PlayedStep[]): SampleMessage[] {
  const samples = new Map<string, SampleMessage>();
  for (const { name, content, editable } of steps.flatMap(present)) {
    const plainName = name.replace(/-\d+/g, '').replace(/[-_]/g, ' ');
    const kind = content.picture ? 'recap' : plainName;
    const first = samples.get(kind);
    if (!first) samples.set(kind, { kind, content });
    else if (editable && content.text !== first.content.text) first.edited ??= content;
  }
  return [...samples.values()];
}

/** Sends a player's note as soon as the game is dealt, since nobody in it writes one. */
function noteStep(steps: readonly PlayedStep[]): PlayedStep[] {
  const dealt = steps.find(({ after }) => after.phase.step !== 'lobby');
  if (!dealt) return [];
  const note = { type: 'relay', actor: { userId: userAt(0) }, to: null, text: NOTE } as const;
  return [playStep(dealt.after, note, { now: dealt.now, random: seededRandom(1) })];
}

function sampleSeason(): Season {
  const players = NAMES.slice(0, 6).map((name, seat) => {
    const played = { games: 3, wins: seat % 4 };
    return { name, ...played, sides: { ligan: played, aina: { games: 0, wins: 0 } }, titles: [] };
  });
  return { number: 1, current: 1, won: { ligan: 2, aina: 1 }, players };
}
