import {
  type Analysis,
  countLine,
  createReader,
  isWorthKeeping,
  type Language,
} from '@golare/behavior';
import type { ImportedMessage } from './message.ts';
import type { ChatPlayer, ChatPlayers } from './players.ts';
import {
  addToRound,
  analyzeRounds,
  assignRounds,
  type ChatRound,
  type RoundAnomaly,
} from './rounds.ts';
import { type LabelScore, type MessageReading, scoreAgainstLabels } from './scores.ts';

export interface ChatReport {
  players: ChatPlayer[];
  readings: MessageReading[];
  rounds: ChatRound[];
  /** The anomalies come oldest first. */
  anomalies: RoundAnomaly[];
  analysis: Analysis;
  score: LabelScore | undefined;
}

export interface ReportOptions {
  language: Language;
  chatPlayers: ChatPlayers;
  onProgress(share: number): void;
}

const COMMAND = /^\/\w+(@\w+)?(\s|$)/;

/** Every message gets a tone, but only what a game would capture is counted. */
const isCaptured = ({ text, forwarded }: ImportedMessage): boolean =>
  !forwarded && !COMMAND.test(text) && isWorthKeeping(text);

export function buildReport(messages: ImportedMessage[], options: ReportOptions): ChatReport {
  const { players, bySender } = options.chatPlayers;
  const byId = new Map<string | null, ChatPlayer>(players.map((player) => [player.id, player]));
  const reader = createReader({ language: options.language, roster: players });
  const { rounds, roundOf } = assignRounds(messages);
  const readings = messages.map((message, index): MessageReading => {
    const { text, sender, replyTo, mentions, at = 0 } = message;
    const speaker = sender && bySender.get(sender.id);
    const reading = reader.read({
      from: speaker?.id ?? 'outsider',
      text,
      replyTo: replyTo === undefined ? null : bySender.get(replyTo)?.id,
      mentions: mentions?.flatMap((id) => bySender.get(id)?.id ?? []),
    });
    const round = roundOf[index];
    if (round && speaker && isCaptured(message)) {
      addToRound(round, speaker.id, countLine({ text, at, hour: 0 }, reading));
    }
    options.onProgress(index / messages.length);
    return { message, speaker, tone: reading.tone, target: byId.get(reading.target) };
  });
  return {
    players,
    readings,
    rounds,
    ...analyzeRounds(players, rounds),
    score: scoreAgainstLabels(readings),
  };
}
