import {
  type Analysis,
  type ChatLine,
  CONTEXT_LINES,
  countLine,
  createReader,
  isWorthKeeping,
  type Language,
} from '@golare/behavior';
import type { ChatSender, ImportedMessage } from './message.ts';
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

/** A message as the reader takes it. Someone who does not play keeps a name of their own. */
function chatLineOf(message: ImportedMessage, { bySender }: ChatPlayers): ChatLine {
  const { text, sender, answers, mentions, at } = message;
  const idOf = ({ id }: ChatSender): string => bySender.get(id)?.id ?? `outsider ${id}`;
  return {
    from: sender ? idOf(sender) : 'outsider',
    text,
    replyTo: answers?.sender && idOf(answers.sender),
    mentions: mentions?.flatMap((id) => bySender.get(id)?.id ?? []),
    at,
  };
}

export function buildReport(messages: ImportedMessage[], options: ReportOptions): ChatReport {
  const { players, bySender } = options.chatPlayers;
  const byId = new Map<string | null, ChatPlayer>(players.map((player) => [player.id, player]));
  const reader = createReader({ language: options.language, roster: players });
  const { rounds, roundOf } = assignRounds(messages);
  let before: ChatLine[] = [];
  const readings = messages.map((message, index): MessageReading => {
    const { text, sender, answers, at = 0 } = message;
    const speaker = sender && bySender.get(sender.id);
    const line = chatLineOf(message, options.chatPlayers);
    const answered = answers && chatLineOf(answers, options.chatPlayers);
    const reading = reader.read(line, { before, answered });
    // Rows with no sender are loose sentences, and not a conversation.
    if (sender && !message.forwarded) before = [...before, line].slice(-CONTEXT_LINES);
    const round = roundOf[index];
    if (round && speaker && isCaptured(message)) {
      addToRound(round, speaker.id, countLine({ text, at, hour: 0 }, reading));
    }
    options.onProgress(index / messages.length);
    const { tone, target, statements } = reading;
    return { message, speaker, tone, target: byId.get(target), statements };
  });
  return {
    players,
    readings,
    rounds,
    ...analyzeRounds(players, rounds),
    score: scoreAgainstLabels(readings),
  };
}
