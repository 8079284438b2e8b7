import {
  checkStatements,
  emptyCounter,
  type RosterEntry,
  relabelDelta,
  withoutTakenNicknames,
} from '@golare/behavior';
import { plural } from '@golare/runtime';
import { rosterOf, type StoredLine, type StoredScene, type WorkOf } from '@golare/store';
import type { LineLabel, ModelClient, ToneBatch } from '@golare/voice';
import { inWrittenOrder, mergeCounters } from '../analysis/read-chat.ts';
import { type GameEffects, type GameTask, modelDeadline, nothingToDo } from './game-task.ts';

/** A game of six and five rounds stays within 15,000 tokens. What a round leaves is carried over. */
const TOKENS_PER_SEAT_AND_ROUND = 480;
const LEAST_SEATS = 6;

/**
 * Asks the tone model to read the stored lines that it has not seen, and corrects their tones and
 * statements once a line. Whatever it answers, the event that waits for it then goes on.
 */
export async function relabel(
  task: GameTask,
  { next }: WorkOf<'relabel'>,
  model: ModelClient | null,
): Promise<GameEffects> {
  const { stored, ledger } = task;
  const roster = withoutTakenNicknames(rosterOf(stored));
  const limits = { ledger, deadline: modelDeadline(task) };
  const labels = await model?.labelLines(toneBatchOf(stored, roster), limits);
  const effects = labels?.size
    ? corrections(stored, roster, labels)
    : nothingToDo('Kept the labels as they were');
  return next ? { ...effects, tasks: [{ ...next, queue: 'game-events' }] } : effects;
}

/** A line that is not counted yet has nothing to correct, and waits for the next call. */
function isCorrectable({ reading, relabelled }: StoredLine): boolean {
  return reading !== null && !relabelled;
}

function toneBatchOf({ state, lines, toneTokens }: StoredScene, roster: RosterEntry[]): ToneBatch {
  const names = new Map(roster.map(({ id, name }) => [id, name]));
  const nameOf = (userId: number | null): string | null => names.get(String(userId)) ?? null;
  const seats = Math.max(state.seats.length, LEAST_SEATS);
  return {
    language: state.language,
    players: roster.map(({ name, nicknames }) => ({ name, nicknames })),
    lines: inWrittenOrder(lines).flatMap((line) => {
      const { id, text } = line;
      const from = nameOf(line.userId);
      if (from === null || text === '') return [];
      return { id, from, to: nameOf(line.replyTo), text, isRead: !isCorrectable(line) };
    }),
    mostTokens: TOKENS_PER_SEAT_AND_ROUND * seats * state.rounds.length - toneTokens,
  };
}

function corrections(
  { gameId, lines }: StoredScene,
  roster: RosterEntry[],
  labels: ReadonlyMap<number, LineLabel>,
): GameEffects {
  const changes = lines.filter(isCorrectable).flatMap(({ id, userId, round, ...line }) => {
    const label = labels.get(id);
    if (!label || !line.reading) return [];
    const statements =
      label.statements && checkStatements(label.statements, { writer: String(userId), roster });
    const { reading, delta } = relabelDelta(line.reading, label.tone, statements);
    // An edit of a line that was already purged was never counted.
    const counter = line.replaces === 'unknown' ? emptyCounter() : delta;
    return { reading: { id, reading, relabelled: true }, sum: { gameId, userId, round, counter } };
  });
  return {
    tally: {
      readings: changes.map(({ reading }) => reading),
      counters: mergeCounters(changes.map(({ sum }) => sum)),
    },
    result: { summary: `Relabelled ${plural(changes.length, 'line')}` },
  };
}
