import {
  type Analysis,
  countLine,
  createReader,
  isWorthKeeping,
  type Language,
} from '@golare/behavior';
import type { Message } from './message.ts';
import type { ChatPlayers, Player } from './players.ts';
import {
  addToRound,
  analyzeRounds,
  assignRounds,
  type Round,
  type RoundAnomaly,
} from './rounds.ts';
import { type Score, scoreVerdicts, type Verdict } from './scores.ts';

export interface Report {
  players: Player[];
  verdicts: Verdict[];
  rounds: Round[];
  /** Oldest first. */
  anomalies: RoundAnomaly[];
  analysis: Analysis;
  score: Score | undefined;
}

export interface ReportOptions {
  language: Language;
  seating: ChatPlayers;
  onProgress(share: number): void;
}

const COMMAND = /^\/\w+(@\w+)?(\s|$)/;

/** Every message gets a tone, but only what a game would capture is counted. */
const isCaptured = ({ text, forwarded }: Message): boolean =>
  !forwarded && !COMMAND.test(text) && isWorthKeeping(text);

export function buildReport(messages: Message[], options: ReportOptions): Report {
  const { players, bySender } = options.seating;
  const byId = new Map<string | null, Player>(players.map((player) => [player.id, player]));
  const reader = createReader({ language: options.language, roster: players });
  const { rounds, roundOf } = assignRounds(messages);
  const verdicts = messages.map((message, index): Verdict => {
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
    verdicts,
    rounds,
    ...analyzeRounds(players, rounds),
    score: scoreVerdicts(verdicts),
  };
}
