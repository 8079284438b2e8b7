import { dayOf, gameHourMs, roleOf } from '@golare/game';
import type { ContextChange, NewTask, WorkOf } from '@golare/store';
import { advanceStory, debrief, planWhispers, triggerOf } from '@golare/voice';
import { analyzeGame } from '../analysis/analyze-game.ts';
import { sceneOf } from '../analysis/scene.ts';
import type { GameEffects, GameJob } from './job.ts';

type EventWork = WorkOf<'event'>;

/** How long gossip may still be sent: some game hours, but at least half a minute. */
const GOSSIP_LIFETIME = { hours: 3, leastMs: 30_000 };

/** Plans Guzman's response to a game event. Further tasks word it, since that may need a model. */
export function handleEvent(job: GameJob, work: EventWork, hasToneModel: boolean): GameEffects {
  const { event } = work;
  const { gameId, state } = job.stored;
  if (event.type === 'game_ended') return debriefPlayers(job, work);

  const expiresAt =
    work.at + Math.max(GOSSIP_LIFETIME.hours * gameHourMs(state), GOSSIP_LIFETIME.leastMs);
  const gossip = job.now < expiresAt ? planGossip(job, work, Math.round(expiresAt)) : {};
  const { whispers = [], tasks = [] } = gossip;
  const summary = `${event.type}: planned ${whispers.length} whispers`;
  if (event.type !== 'round_revealed') return { ...gossip, result: { summary } };

  const { round } = event;
  const relabel: NewTask = {
    key: `${gameId}/relabel/${round}`,
    queue: 'writing',
    payload: { v: 1, kind: 'relabel', round },
  };
  return {
    whispers,
    tasks: hasToneModel ? [...tasks, relabel] : tasks,
    context: updateNotesAndStory(job, { round, at: work.at }),
    result: { summary: `${summary}, and stored notes and story` },
  };
}

function updateNotesAndStory(
  job: GameJob,
  { round, at }: { round: number; at: number },
): ContextChange[] {
  const { notes, history } = analyzeGame(job.stored, {
    round,
    hour: dayOf(job.stored.state).hours,
    now: at,
  });
  return [
    { part: 'notes', asOf: round, values: { playerNotes: notes, behavioralHistory: history } },
    { part: 'story', asOf: round, values: advanceStory(sceneOf(job.stored, job.now), round) },
  ];
}

function planGossip(
  { stored, now, random }: GameJob,
  { event, version, afterKey }: EventWork,
  expiresAt: number,
): Pick<GameEffects, 'whispers' | 'tasks'> {
  const { gameId, state, seed } = stored;
  if (event.type === 'slot_reached' && event.slot === 'remark') {
    const key = `${gameId}/${version}/remark`;
    return {
      tasks: [{ key, queue: 'writing', payload: { v: 1, kind: 'remark', key, expiresAt } }],
    };
  }
  const trigger = triggerOf(event);
  if (!trigger) return {};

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
  };
}

/** Tells each player which of their whispers were true. */
function debriefPlayers({ stored, now }: GameJob, { afterKey }: EventWork): GameEffects {
  const messages = debrief(sceneOf(stored, now)).map(({ userId, text }) => ({
    key: `${stored.gameId}/debrief-${userId}`,
    chatId: userId,
    content: { v: 1 as const, text },
    priority: 'notice' as const,
    afterKey,
  }));
  return { messages, result: { summary: `game_ended: debriefed ${messages.length} players` } };
}
