import { addCounters, countLine, createReader, type Person } from '@golare/behavior';
import { gameHourOf } from '@golare/game';
import type { StoredChat, Tally } from '@golare/store';

/** Lists every seat that a line can name. A stand-in's own seat has no user id. */
export function rosterOf({ state, people }: StoredChat): Person[] {
  return state.seats.map(({ userId, label, username }, seat) => ({
    id: userId === null ? `seat-${seat}` : String(userId),
    name: label,
    username: people.find((person) => person.userId === userId)?.username ?? username,
  }));
}

/** Reads the lines that have not been counted, and sums what they add. */
export function tallyNewLines(chat: StoredChat): Tally {
  const { gameId, state } = chat;
  const lines = chat.lines.filter(({ reading }) => reading === null);
  if (lines.length === 0) return { readings: [], counters: [] };
  const reader = createReader({ language: state.language, roster: rosterOf(chat) });
  const counted = lines.map(({ id, userId, round, at, text, replyTo, mentions }) => {
    const reading = reader.read({
      from: String(userId),
      text,
      replyTo: replyTo === null ? null : String(replyTo),
      mentions: mentions.map(String),
    });
    const counter = countLine({ text, at, hour: gameHourOf(state, round, at) }, reading);
    return { line: { id, reading, relabelled: false }, sum: { gameId, userId, round, counter } };
  });
  return {
    readings: counted.map(({ line }) => line),
    counters: mergeCounters(counted.map(({ sum }) => sum)),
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
