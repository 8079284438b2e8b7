import type { Language } from '@golare/behavior';
import {
  buildReport,
  parseNicknames,
  parsePlayers,
  readAsUtf8,
  readMessages,
  seatPlayers,
  withNicknames,
} from '@golare/chat-import';
import { createProgress, type ProgressOptions, printableJson } from '@golare/terminal';
import { reportAsJson } from './json.ts';
import { renderReport } from './render.ts';

export interface AnalyzeOptions {
  lang: Language;
  players?: string;
  nicknames?: string;
  chat?: string;
  json?: boolean;
}

/** Analyses a file, and returns what `golare analyze` prints. */
export async function runAnalyze(
  path: string,
  options: AnalyzeOptions,
  terminal: ProgressOptions = {},
): Promise<string> {
  const named = options.players === undefined ? undefined : parsePlayers(options.players);
  const nicknames = options.nicknames === undefined ? [] : parseNicknames(options.nicknames);
  const progress = createProgress('Analysing', terminal);
  try {
    // Reading the file and reading the chat count as half of the work each.
    const messages = readMessages(await readAsUtf8(path), options.chat, (share) =>
      progress.update(share, 2),
    );
    const report = buildReport(messages, {
      language: options.lang,
      chatPlayers: withNicknames(seatPlayers(messages, named), nicknames),
      onProgress: (share) => progress.update(1 + share, 2),
    });
    return options.json ? printableJson(reportAsJson(report)) : renderReport(report);
  } finally {
    progress.finish();
  }
}
