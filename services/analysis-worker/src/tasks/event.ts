import { dayOf, gameHourMs, roleOf } from '@golare/game';
import { plural } from '@golare/runtime';
import type { ContextChange, NewMessage, NewTask, WorkOf } from '@golare/store';
import { advanceStory, debrief, epilogue, planWhispers, triggerOf } from '@golare/voice';
import { analyzeGame } from '../analysis/analyze-game.ts';
import { sceneOf } from '../analysis/scene.ts';
import { type GameEffects, type GameTask, nothingToDo } from './game-task.ts';

type EventWork = WorkOf<'event'>;

/** How long gossip may still be sent: some game hours, but at least half a minute. */
const GOSSIP_LIFETIME = { hours: 3, leastMs: 30_000 };

/** An epilogue that is sent any later could land in the middle of the next game. */
const EPILOGUE_LIFETIME_MS = 300_000;

/** Plans Guzman's response to a game event. Further tasks word it, since that may need a model. */
export function handleEvent(task: GameTask, work: EventWork, hasToneModel: boolean): GameEffects {
  const { event } = work;
  if (event.type === 'game_ended') return debriefAndEpilogue(task, work);

  const relabel = hasToneModel && !work.resumed ? relabelBefore(task, work) : null;
  const gossip = relabel
    ? { tasks: [relabel], result: { summary: 'Asked the tone model first' } }
    : planGossip(task, work);
  if (event.type !== 'round_revealed') return gossip;

  // The story waits for no model, since the next mission is told from it.
  const { round } = event;
  const context = [
    notesAfter(task, round, work.at),
    ...(work.resumed ? [] : [storyAfter(task, round)]),
  ];
  const parts = context.map(({ part }) => part).join(' and ');
  const summary = `${gossip.result.summary}, and stored ${parts}`;
  return { ...gossip, context, result: { ...gossip.result, summary } };
}

/** At a whisper slot or a reveal, gives a task that relabels the chat and then resumes the event. */
function relabelBefore({ stored: { gameId } }: GameTask, work: EventWork): NewTask | null {
  const { event, version } = work;
  const isSlot = event.type === 'slot_reached' && event.slot === 'whisper';
  if (!isSlot && event.type !== 'round_revealed') return null;
  const { round } = event;
  const key = `${gameId}/${version}/${event.type}/resumed`;
  return {
    key: isSlot ? `${gameId}/${version}/relabel` : `${gameId}/relabel/${round}`,
    queue: 'writing',
    payload: { v: 1, kind: 'relabel', round, next: { key, payload: { ...work, resumed: true } } },
  };
}

function notesAfter({ stored }: GameTask, round: number, now: number): ContextChange {
  const { notes, history } = analyzeGame(stored, { round, hour: dayOf(stored.state).hours, now });
  return { part: 'notes', asOf: round, values: { playerNotes: notes, behavioralHistory: history } };
}

function storyAfter({ stored, now }: GameTask, round: number): ContextChange {
  return { part: 'story', asOf: round, values: advanceStory(sceneOf(stored, now), round) };
}

function planGossip(
  { stored, now, random }: GameTask,
  { event, version, at, afterKey }: EventWork,
): GameEffects {
  const { gameId, state, seed } = stored;
  const { hours, leastMs } = GOSSIP_LIFETIME;
  const expiresAt = Math.round(at + Math.max(hours * gameHourMs(state), leastMs));
  if (now >= expiresAt) return { result: { summary: 'Came too late for gossip', expired: true } };
  if (event.type === 'slot_reached' && event.slot === 'remark') {
    const key = `${gameId}/${version}/remark`;
    return {
      tasks: [{ key, queue: 'writing', payload: { v: 1, kind: 'remark', key, expiresAt } }],
      result: { summary: 'Asked for a remark' },
    };
  }
  const trigger = triggerOf(event);
  if (!trigger) return nothingToDo('Gave no cause for a whisper');

  const roles = state.seats.flatMap((_, seat) => roleOf(state, seat) ?? []);
  const plans = planWhispers({ scene: sceneOf(stored, now), trigger, roles, seed, random });
  const whispers = plans.map((plan) => {
    const { userId, round } = plan;
    return {
      key: `${gameId}/${version}/whisper-${userId}`,
      userId,
      round,
      trigger: plan.trigger,
      plan,
    };
  });
  return {
    whispers,
    tasks: whispers.map(({ key }) => ({
      key,
      queue: 'writing',
      payload: { v: 1, kind: 'whisper', key, expiresAt, afterKey },
    })),
    result: { summary: `Planned ${plural(whispers.length, 'whisper')}` },
  };
}

/** Tells each player which of their whispers were true, and the group what became of its grudges. */
function debriefAndEpilogue(
  { stored, now, random }: GameTask,
  { at, afterKey }: EventWork,
): GameEffects {
  const scene = sceneOf(stored, now);
  const message = (name: string, text: string): NewMessage => ({
    key: `${stored.gameId}/${name}`,
    content: { v: 1, text },
    priority: 'notice',
    afterKey,
  });
  const messages = debrief(scene).map(({ userId, text }) => ({
    ...message(`debrief-${userId}`, text),
    chatId: userId,
  }));
  const result = { summary: `Debriefed ${plural(messages.length, 'player')}` };
  const expiresAt = at + EPILOGUE_LIFETIME_MS;
  const closing = now < expiresAt && epilogue(scene, random);
  if (!closing) return { messages, result };
  const toGroup = { ...message('epilogue', closing.text), expiresAt };
  return { messages: [...messages, toGroup], usedLines: closing.lines, result };
}
