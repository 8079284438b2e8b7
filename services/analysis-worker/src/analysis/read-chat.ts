import {
  addCounters,
  type ChatLine,
  CONTEXT_LINES,
  type Counter,
  countLine,
  createReader,
  emptyCounter,
  type Reading,
  type RosterEntry,
  uncountLine,
  withoutTakenNicknames,
} from '@golare/behavior';
import { gameHourOf, type Language } from '@golare/game';
import {
  hasGapBetween,
  rosterOf,
  type StoredChat,
  type StoredLine,
  type StoredScene,
  type TallyEffect,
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

/** A line that has no reading, with the lines before it and the one that it answers. */
interface UnreadLine {
  readonly line: StoredLine;
  /** The game hour in which it was written. */
  readonly hour: number;
  readonly before: readonly StoredLine[];
  readonly answered: StoredLine | undefined;
}

/** Some lines of one game, with all that it takes to count them. */
export interface ChatBatch extends Pick<StoredChat, 'gameId' | 'erasures'> {
  readonly language: Language;
  readonly roster: RosterEntry[];
  readonly lines: readonly UnreadLine[];
}

/**
 * Finds the lines that have no reading, and the context of each. A context stops at a line that
 * was not stored, since a "du" or a "hon" may point to that one.
 */
export function batchOf(chat: StoredChat): ChatBatch {
  const { gameId, erasures, state } = chat;
  const wanted = new Set(chat.lines.filter(({ reading }) => !reading));
  const written = wanted.size > 0 ? inWrittenOrder([...chat.contextLines, ...chat.lines]) : [];
  const byKey = new Map<string | null, StoredLine>();
  let latest: StoredLine[] = [];
  const lines = written.flatMap((line, place) => {
    if (hasGapBetween(written[place - 1]?.messageKey ?? null, line.messageKey)) latest = [];
    const answered = byKey.get(line.answersKey);
    const before = line.answersKey && !answered ? [] : latest;
    latest = [...latest, line].slice(-CONTEXT_LINES);
    if (line.messageKey) byKey.set(line.messageKey, line);
    if (!wanted.has(line)) return [];
    return { line, before, answered, hour: gameHourOf(state, line.round, line.at) };
  });
  return { gameId, erasures, language: state.language, roster: rosterOf(chat), lines };
}

function readBatch({ language, roster, lines }: ChatBatch): (UnreadLine & { reading: Reading })[] {
  if (lines.length === 0) return [];
  const reader = createReader({ language, roster: withoutTakenNicknames(roster) });
  // The reader parses a line once, as long as it is given the same object.
  const chatLines = new Map<StoredLine, ChatLine>();
  const cachedChatLineOf = (line: StoredLine): ChatLine => {
    const chatLine = chatLines.get(line) ?? chatLineOf(line);
    chatLines.set(line, chatLine);
    return chatLine;
  };
  return lines.map((unread) => {
    const { line, before, answered } = unread;
    const context = {
      before: before.map(cachedChatLineOf),
      answered: answered && cachedChatLineOf(answered),
    };
    return { ...unread, reading: reader.read(cachedChatLineOf(line), context) };
  });
}

/** Gives what a line adds. An edit takes back its earlier words, or adds nothing if they are unknown. */
function counterOf(line: StoredLine, reading: Reading, hour: number): Counter {
  const { text, at, replaces } = line;
  if (replaces === 'unknown') return emptyCounter();
  const counter = countLine({ text, at, hour }, reading);
  return replaces ? addCounters(counter, uncountLine(replaces, hour)) : counter;
}

/** Reads a batch, and sums what its lines add. */
export function tallyOf(batch: ChatBatch): TallyEffect {
  const { gameId } = batch;
  const read = readBatch(batch);
  return {
    readings: read.map(({ line, reading }) => ({ id: line.id, reading, relabelled: false })),
    counters: mergeCounters(
      read.map(({ line, reading, hour }) => {
        const { userId, round } = line;
        return { gameId, userId, round, counter: counterOf(line, reading, hour) };
      }),
    ),
  };
}

/** Gives the scene as it will be once all its lines are counted, so that nobody looks silent. */
export function withEveryLineCounted(stored: StoredScene): StoredScene {
  const { readings, counters } = tallyOf(batchOf(stored));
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
export function mergeCounters(entries: TallyEffect['counters']): TallyEffect['counters'] {
  const sums = new Map<string, TallyEffect['counters'][number]>();
  for (const entry of entries) {
    const key = `${entry.userId}/${entry.round}`;
    const earlier = sums.get(key)?.counter;
    sums.set(key, earlier ? { ...entry, counter: addCounters(earlier, entry.counter) } : entry);
  }
  return [...sums.values()];
}
