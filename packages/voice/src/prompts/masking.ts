import { wordsOf } from '../guards/quotes.ts';
import type { Prompt } from '../model/transport.ts';
import type { Plan } from '../planning/plans.ts';
import type { Scene } from '../scene.ts';
import { buildPrompt } from './build-prompt.ts';
import type { PromptFiles } from './files.ts';
import { type ToneBatch, tonePrompt } from './tone-prompt.ts';

// Prompts and replies are kept for longer than chat is, so a mark stands for each line in them.

interface Line {
  readonly id: number;
  readonly text: string;
}

const MARK = /⟦line (\d+)⟧/g;
/** A run of this many words from a line is masked, and so is all of a shorter line. */
const SHORTEST_RUN = 3;
/** A word, or an escape that JSON would put in one. */
const TOKEN = /\\[nt]|(?:\\u[\da-f]{4}|[\p{L}\p{N}\p{M}\p{Cf}'’´`])+/giu;

export function markOf(lineId: number): string {
  return `⟦line ${lineId}⟧`;
}

/** Puts back the text of each marked line that `textOf` knows. */
export function unmask(text: string, textOf: (lineId: number) => string | undefined): string {
  return text.replace(MARK, (mark, id: string) => textOf(Number(id)) ?? mark);
}

export function maskedPrompt(plan: Plan, scene: Scene, files: PromptFiles): Prompt {
  const chat = scene.chat.map((line) => ({ ...line, text: markOf(line.id) }));
  return buildPrompt(plan, { ...scene, chat }, files);
}

/** Gives null if the tone model would not be asked. */
export function maskedTonePrompt(files: PromptFiles, batch: ToneBatch): Prompt | null {
  return tonePrompt(files[batch.language], batch, ({ id }) => markOf(id))?.prompt ?? null;
}

/** Replaces the words that a text repeats from the chat with the mark of their line. */
export function maskQuotes(text: string, chat: readonly Line[]): string {
  const tokens = [...text.matchAll(TOKEN)].flatMap(({ 0: token, index }) =>
    wordsOf(unescaped(token)).map((word) => ({ word, start: index, end: index + token.length })),
  );
  const sources = quotedLines(
    tokens.map(({ word }) => word),
    chat,
  );
  let masked = '';
  let copiedTo = 0;
  for (const [place, { start, end }] of tokens.entries()) {
    const id = sources[place];
    if (id === undefined) continue;
    if (id !== sources[place - 1]) masked += text.slice(copiedTo, start) + markOf(id);
    copiedTo = end;
  }
  return masked + text.slice(copiedTo);
}

function unescaped(token: string): string {
  return token
    .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number(`0x${code}`)))
    .replace(/^\\[nt]$/i, '');
}

/** Gives, for each word, the id of a line that it is quoted from. */
function quotedLines(words: readonly string[], chat: readonly Line[]): (number | undefined)[] {
  const sources: (number | undefined)[] = words.map(() => undefined);
  for (const { id, text } of chat) {
    const own = wordsOf(text);
    const length = Math.min(own.length, SHORTEST_RUN);
    const whole = ` ${own.join(' ')} `;
    for (let start = 0; length > 0 && start + length <= words.length; start++) {
      const run = words.slice(start, start + length).join(' ');
      if (whole.includes(` ${run} `)) sources.fill(id, start, start + length);
    }
  }
  return sources;
}
