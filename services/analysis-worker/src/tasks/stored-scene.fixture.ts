import type { GameEvent } from '@golare/game';
import { playGame, START, seededRandom, startedGame, userAt } from '@golare/game/samples';
import type { StoredLine, StoredScene, WorkOf } from '@golare/store';
import { createMemoryLedger } from '@golare/voice';
import { handleEvent } from './event.ts';
import type { GameTask } from './game-task.ts';

export const WORDS = { text: 'Lyssna, bre.', source: 'offline', lines: ['phrase'] };
const STEPS = [...playGame()];

/** A game as the store would load it, with every player heard. It has just begun by default. */
export function storedScene(changes: Partial<StoredScene> = {}): StoredScene {
  const { state = startedGame(6) } = changes;
  const people = state.seats.map((_, seat) => ({
    userId: userAt(seat),
    username: null,
    nicknames: [],
    heardSince: START,
  }));
  return {
    gameId: 'game',
    state,
    people,
    erasures: 0,
    lines: [],
    contextLines: [],
    context: { v: 1 },
    seed: 'seed',
    hearing: true,
    unheardRounds: [],
    counters: [],
    statements: [],
    signs: [],
    tips: [],
    earlierGames: [],
    milestones: [],
    whispers: [],
    remarks: [],
    usedLines: [],
    heardBefore: {},
    toneTokens: 0,
    ...changes,
  };
}

export function storedLine(id: number, changes: Partial<StoredLine> = {}): StoredLine {
  return {
    id,
    userId: userAt(0),
    round: 1,
    phase: 'r1a1:nomination',
    at: START,
    text: 'hej',
    replyTo: null,
    messageKey: `chat/${id}`,
    answersKey: null,
    toBot: false,
    replaces: null,
    mentions: [],
    reading: null,
    relabelled: false,
    ...changes,
  };
}

/** A task whose plans are all worded as `WORDS`. */
export function taskOf(
  scene: Partial<StoredScene> = {},
  changes: Partial<GameTask> = {},
): GameTask {
  return {
    stored: storedScene(scene),
    now: START,
    random: seededRandom(1),
    ledger: createMemoryLedger(1),
    word: async () => WORDS,
    ...changes,
  };
}

export function eventWork(event: GameEvent, at = START): WorkOf<'event'> {
  return { v: 1, kind: 'event', event, version: 9, at, afterKey: 'cause' };
}

/** The task and the work for the first event of this type in a played game. */
export function firstEvent(
  type: GameEvent['type'],
  scene: Partial<StoredScene> = {},
): { task: GameTask; work: WorkOf<'event'> } {
  for (const { events, after, now } of STEPS) {
    const event = events.find((candidate) => candidate.type === type);
    if (event)
      return { task: taskOf({ ...scene, state: after }, { now }), work: eventWork(event, now) };
  }
  throw new Error(`The game had no ${type}`);
}

/** A whisper that was planned after the first round, with the task that would word it. */
export function plannedWhisper(): { task: GameTask; whisper: StoredScene['whispers'][number] } {
  const { task } = firstEvent('round_revealed');
  const slot = eventWork({ type: 'slot_reached', slot: 'whisper', round: 1, hour: 4 }, task.now);
  const [planned] = handleEvent(task, slot, false).whispers ?? [];
  if (!planned) throw new Error('No whisper was planned');
  const whisper = { ...planned, text: null, delivered: false };
  return { task: { ...task, stored: { ...task.stored, whispers: [whisper] } }, whisper };
}
