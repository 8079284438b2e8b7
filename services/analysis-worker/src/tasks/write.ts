import { narrationHoldMs, recipientOf } from '@golare/game';
import type { WorkOf } from '@golare/store';
import { planNarration, planRemark, whisperPlanSchema } from '@golare/voice';
import { sceneOf } from '../analysis/scene.ts';
import {
  EXPIRED,
  type GameEffects,
  type GameTask,
  modelDeadline,
  nothingToDo,
  type Words,
} from './game-task.ts';

/** The share of a narration's hold that is kept for the offline voice and the commit. */
const SAFETY_MARGIN = 0.25;

function gossipDeadline(task: GameTask, expiresAt: number): number {
  return Math.min(expiresAt, modelDeadline(task));
}

export async function writeWhisper(task: GameTask, work: WorkOf<'whisper'>): Promise<GameEffects> {
  const { stored, now } = task;
  const { key, expiresAt, afterKey } = work;
  const planned = stored.whispers.find((whisper) => whisper.key === key);
  if (!planned) return nothingToDo('Its plan was erased');
  const plan = whisperPlanSchema.parse(planned.plan);
  if (now >= expiresAt || stored.state.phase.step === 'ended') return EXPIRED;
  if (recipientOf(stored.state, plan.seat) !== plan.userId) {
    return nothingToDo('Its recipient has left the seat');
  }

  const words = await task.word(plan, sceneOf(stored, now), gossipDeadline(task, expiresAt));
  if (!words) return nothingToDo('Dropped');
  const { text, source, lines } = words;
  const content = { v: 1 as const, text, protect: true };
  return {
    whisperText: { key, text, source },
    usedLines: lines,
    messages: [{ key, chatId: plan.userId, content, priority: 'gossip', expiresAt, afterKey }],
    result: { summary: `Worded a whisper (${source})` },
  };
}

export async function writeRemark(task: GameTask, work: WorkOf<'remark'>): Promise<GameEffects> {
  const { stored, now, random } = task;
  const { key, expiresAt } = work;
  if (now >= expiresAt) return EXPIRED;
  const scene = sceneOf(stored, now);
  const plan = planRemark({ scene, random });
  if (!plan) return nothingToDo('Guzman stays away');

  const words = await task.word(plan, scene, gossipDeadline(task, expiresAt));
  if (!words) return nothingToDo('Dropped a call-out, since the model failed');
  const { text, source, lines } = words;
  return {
    remark: { key, earlier: stored.remarks.length, plan, text, source },
    usedLines: lines,
    messages: [{ key, content: { v: 1, text }, priority: 'gossip', expiresAt }],
    result: { summary: `Worded a remark (${source})` },
  };
}

export async function writeNarration(
  task: GameTask,
  work: WorkOf<'narrate'>,
): Promise<GameEffects> {
  const { stored, now, random } = task;
  const scene = sceneOf(stored, now);
  const plan = planNarration({ scene, narration: work, random });
  const deadline = work.heldUntil - narrationHoldMs(stored.state) * SAFETY_MARGIN;
  return rewordingOf(work, await task.word(plan, scene, deadline), now);
}

/** Puts the words in their held message, and releases it to the sender. */
export function rewordingOf(
  work: WorkOf<'narrate'>,
  words: Words | null,
  now: number,
): GameEffects {
  if (!words) return nothingToDo('Kept the template');
  const text = work.before + words.text + work.after;
  return {
    reword: { key: work.key, text, releaseAt: now },
    usedLines: words.lines,
    result: { summary: `Worded the ${work.scene} (${words.source})` },
  };
}
