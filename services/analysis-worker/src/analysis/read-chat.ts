import {
  addCounters,
  type ChatLine,
  CONTEXT_LINES,
  type Counter,
  countLine,
  createReader,
  emptyCounter,
  type Reading,
  uncountLine,
  withoutTakenNicknames,
} from '@golare/behavior';
import { gameHourOf } from '@golare/game';
import {
  hasGapBetween,
  rosterOf,
  type StoredChat,
  type StoredLine,
  type StoredScene,
  type Tally,
  versionOf,
} from '@golare/store';

/** Orders lines as they were written. An edit has a new id, but keeps its line's time. */
export function inWrittenOrder(lines: readonly StoredLine[]): StoredLine[] {
  return [...lines].sort((a, b) => a.at - b.at || a.id - b.id);
}

function chatLineOf({ userId, text, replyTo, mentions, at, toBot }: StoredLine): ChatLine {
  return {
    from: String(userId),
    text,
    replyTo: replyTo === null ? null : String(replyTo),
    mentions: mentions.map(String),
    at,
    toBot,
  };
}

/**
 * Reads each line that has no reading, beside the lines before it and the one that it answers. What
 * was not stored may be what a "du" or a "hon" points to, so no context reaches past it.
 */
function readNewLines(chat: StoredChat): { line: StoredLine; reading: Reading }[] {
  if (chat.lines.every(({ reading }) => reading)) return [];
  const roster = withoutTakenNicknames(rosterOf(chat));
  const reader = createReader({ language: chat.state.language, roster });
  const wanted = new Set(chat.lines.filter(({ reading }) => !reading));
  const byKey = new Map<string | null, ChatLine>();
  let before: ChatLine[] = [];
  return inWrittenOrder([...chat.contextLines, ...chat.lines]).flatMap((line, place, lines) => {
    const chatLine = chatLineOf(line);
    if (hasGapBetween(lines[place - 1]?.messageKey ?? null, line.messageKey)) before = [];
    const answered = byKey.get(line.answersKey);
    const context = line.answersKey && !answered ? {} : { before, answered };
    before = [...before, chatLine].slice(-CONTEXT_LINES);
    if (line.messageKey) byKey.set(line.messageKey, chatLine);
    return wanted.has(line) ? { line, reading: reader.read(chatLine, context) } : [];
  });
}

/** What a line adds. An edit takes back its earlier words, or adds nothing if they are unknown. */
function counterOf(line: StoredLine, reading: Reading, hour: number): Counter {
  const { text, at, replaces } = line;
  if (replaces === 'unknown') return emptyCounter();
  const counter = countLine({ text, at, hour }, reading);
  return replaces ? addCounters(counter, uncountLine(replaces, hour)) : counter;
}

/** Reads the lines that have not been counted, and sums what they add. */
export function tallyNewLines(chat: StoredChat): Tally {
  const { gameId, state } = chat;
  const read = readNewLines(chat);
  return {
    readings: read.map(({ line, reading }) => ({ id: line.id, reading, relabelled: false })),
    counters: mergeCounters(
      read.map(({ line, reading }) => {
        const { userId, round, at } = line;
        const counter = counterOf(line, reading, gameHourOf(state, round, at));
        return { gameId, userId, round, counter };
      }),
    ),
  };
}

/** The scene as it will be stored once the queue of lines has caught up. */
export function withEveryLineCounted(stored: StoredScene): StoredScene {
  const { readings, counters } = tallyNewLines(stored);
  const fresh = new Map(readings.map(({ id, reading }) => [id, reading]));
  const lines = inWrittenOrder(stored.lines);
  const statements = lines.flatMap(({ id: lineId, userId, round, phase, at }) =>
    (fresh.get(lineId)?.statements ?? []).map((said) => ({
      ...said,
      lineId,
      userId,
      round,
      phase,
      at,
    })),
  );
  return {
    ...stored,
    lines: lines.map((line) => ({ ...line, reading: fresh.get(line.id) ?? line.reading })),
    counters: [...stored.counters, ...counters.map((sum) => ({ ...sum, v: versionOf('counter') }))],
    statements: [...stored.statements, ...statements].sort(
      (a, b) => a.at - b.at || a.lineId - b.lineId,
    ),
  };
}

/** Sums the entries into one counter for each player and round of a game. */
export function mergeCounters(entries: Tally['counters']): Tally['counters'] {
  const sums = new Map<string, Tally['counters'][number]>();
  for (const entry of entries) {
    const key = `${entry.userId}/${entry.round}`;
    const earlier = sums.get(key)?.counter;
    sums.set(key, earlier ? { ...entry, counter: addCounters(earlier, entry.counter) } : entry);
  }
  return [...sums.values()];
}
