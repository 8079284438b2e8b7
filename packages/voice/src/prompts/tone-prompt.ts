import { cutAtGrapheme } from '@golare/behavior/capture';
import type { RosterEntry } from '@golare/behavior/shapes';
import type { Language } from '@golare/game';
import type { Prompt } from '../model/transport.ts';
import type { Templates } from './files.ts';

export interface ToneLine {
  readonly id: number;
  /** The names of its writer, and of the player whom it answers. */
  readonly from: string;
  readonly to: string | null;
  readonly text: string;
  /** The model has read it before, so it is shown only to make sense of the next lines. */
  readonly isRead: boolean;
}

export interface ToneBatch {
  readonly language: Language;
  readonly players: readonly Pick<RosterEntry, 'name' | 'nicknames'>[];
  /** Oldest first. */
  readonly lines: readonly ToneLine[];
  /** The input tokens that the call may take. The oldest lines give way. */
  readonly mostTokens: number;
}

export interface TonePrompt {
  readonly prompt: Prompt;
  /** The ids of the lines that it asks about. The first has the number 1. */
  readonly asked: readonly number[];
}

const LONGEST_LINE = 200;
const CONTEXT_LINES = 2;
/** The response schema and the framing of the messages. */
const OVERHEAD_TOKENS = 230;
/** Swedish chat takes about three bytes a token. */
const BYTES_PER_TOKEN = 2.8;

/** Lines are quoted, so that none can pass for the next or for an order. Null if none is asked about. */
export function tonePrompt(
  { tone }: Templates,
  batch: ToneBatch,
  textOf = (line: ToneLine): string => line.text,
): TonePrompt | null {
  const players = batch.players
    .map(({ name, nicknames = [] }) => [name, ...nicknames].join(' = '))
    .join(', ');
  const room = batch.mostTokens - OVERHEAD_TOKENS - tokensIn(tone + players);
  const shown = newestThatFit(withContext(batch.lines), room);
  const asked = shown.filter(({ isRead }) => !isRead).map(({ id }) => id);
  if (asked.length === 0) return null;
  const rows = shown.map((line) =>
    rowOf({ ...line, text: textOf(line) }, asked.indexOf(line.id) + 1),
  );
  return { prompt: { system: tone, user: [players, ...rows].join('\n') }, asked };
}

function rowOf({ from, to, text }: ToneLine, number: number): string {
  const quoted = JSON.stringify(cutAtGrapheme(text, LONGEST_LINE));
  return `${number > 0 ? `${number}.` : '-'} ${to === null ? from : `${from}>${to}`}: ${quoted}`;
}

function tokensIn(text: string): number {
  return Buffer.byteLength(text) / BYTES_PER_TOKEN;
}

/** The unread lines, and the read ones just before them. */
function withContext(lines: readonly ToneLine[]): ToneLine[] {
  return lines.filter((_, at) =>
    lines.slice(at, at + CONTEXT_LINES + 1).some(({ isRead }) => !isRead),
  );
}

function newestThatFit(lines: readonly ToneLine[], tokens: number): ToneLine[] {
  let left = tokens;
  const firstLeftOut = lines.findLastIndex((line) => {
    left -= tokensIn(rowOf(line, lines.length));
    return left < 0;
  });
  return lines.slice(firstLeftOut + 1);
}
