import {
  emptyConfusion,
  type Statement,
  scoreConfusion,
  type Tone,
  type ToneScore,
} from '@golare/behavior';
import type { ImportedMessage } from './message.ts';
import { nameKey } from './names.ts';
import { type ChatPlayer, isHandleOf } from './players.ts';

export interface MessageReading {
  message: ImportedMessage;
  speaker: ChatPlayer | undefined;
  tone: Tone;
  target: ChatPlayer | undefined;
  statements: Statement[];
}

export interface TargetScore {
  /** Labelled lines that name a target, and those of them whose target was found. */
  accusations: number;
  found: number;
  /** Labelled lines that name none, and those of them that were given one. */
  others: number;
  wronglyGiven: number;
}

export interface LabelScore extends ToneScore {
  targets?: TargetScore;
}

function isCalled(player: ChatPlayer, name: string): boolean {
  return nameKey(name) === nameKey(player.label) || isHandleOf(player, name);
}

function scoreTargets(readings: MessageReading[]): TargetScore {
  const score = { accusations: 0, found: 0, others: 0, wronglyGiven: 0 };
  for (const { message, target } of readings) {
    score[message.target ? 'accusations' : 'others']++;
    if (target && !message.target) score.wronglyGiven++;
    if (target && message.target && isCalled(target, message.target)) score.found++;
  }
  return score;
}

/** Compares the readings with the file's labels, if it has any. */
export function scoreAgainstLabels(readings: MessageReading[]): LabelScore | undefined {
  const labelled = readings.filter(({ message }) => message.label);
  if (labelled.length === 0) return undefined;
  const confusion = emptyConfusion();
  for (const { message, tone } of labelled) if (message.label) confusion[message.label][tone]++;
  const hasTargets = labelled.some(({ message }) => message.target !== undefined);
  return { ...scoreConfusion(confusion), ...(hasTargets && { targets: scoreTargets(labelled) }) };
}
