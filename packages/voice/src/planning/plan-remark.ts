import type { Random } from '@golare/game';
import { drawWeighted } from '../chance.ts';
import { profileAt, type Scene, unheardSeats, usersAt } from '../scene.ts';
import { type Observation, seatsIn, traitsOf } from './observation.ts';
import { observeChat } from './observe-chat.ts';
import { observeTable } from './observe-table.ts';
import type { RemarkPlan } from './plans.ts';
import { advanceStory } from './story.ts';
import { newsValue } from './topics.ts';

export interface RemarkRequest {
  readonly scene: Scene;
  readonly random: Random;
}

const HOURS_BETWEEN_CALL_OUTS = 4;
/** A quick game can run a day's last slots together. */
const HOURS_BETWEEN_COMMENTS = 1;
const LIVELY_HOUR = 2;
const NERVOUS_ODDS = 0.5;

/** What Guzman says in the group at a remark slot, or null if he stays away. */
export function planRemark({ scene, random }: RemarkRequest): RemarkPlan | null {
  if (scene.view.status !== 'running') return null;
  const callOut = drawCallOut(scene, random);
  const occasion = callOut ? 'call_out' : occasionOf(scene, random);
  if (occasion === null) return null;
  const observation = callOut ?? drawPublicNews(scene, publicNews(scene, scene.view.round), random);
  return {
    v: 1,
    kind: 'remark',
    round: scene.view.round,
    about: usersAt(scene, seatsIn([observation])),
    temper: advanceStory(scene).mood,
    occasion,
    observation,
  };
}

/** What may be said aloud outside a call-out. With call-outs off, nobody's chat is singled out. */
export function publicNews(scene: Scene, round: number): Observation[] {
  const chat = scene.view.callOuts ? observeChat(scene) : [];
  return [
    ...chat.filter((seen) => traitsOf(seen).source === 'chat'),
    ...observeTable(scene.view, round),
  ];
}

export function drawPublicNews(
  { remarks, view }: Scene,
  news: readonly Observation[],
  random: Random,
): Observation | null {
  const told = remarks.map(({ plan }) => plan.observation);
  // Squared, because the whole table hears it: small news will do only when there is no other.
  return drawWeighted(news, (seen) => newsValue(seen, view.round, told) ** 2, random) ?? null;
}

function drawCallOut(scene: Scene, random: Random): Observation | null {
  if (!scene.view.callOuts) return null;
  const last = scene.remarks.findLast(({ plan }) => plan.occasion === 'call_out');
  if (last && scene.hoursBetween(last.at, scene.now) < HOURS_BETWEEN_CALL_OUTS) return null;
  const candidates = observeChat(scene).filter((seen) => {
    const { source } = traitsOf(seen);
    const longSilent = source === 'silence' && profileAt(scene, seen.seat)?.longSilence;
    return (source === 'change' || longSilent) && seen.seat !== last?.plan.observation?.seat;
  });
  return drawPublicNews(scene, candidates, random);
}

function occasionOf(scene: Scene, random: Random): RemarkPlan['occasion'] | null {
  const last = scene.remarks.at(-1);
  if (last && scene.hoursBetween(last.at, scene.now) < HOURS_BETWEEN_COMMENTS) return null;
  const { kind, messagesLastHour } = scene.analysis.mood;
  if (kind === 'tense') return kind;
  if (messagesLastHour >= LIVELY_HOUR) {
    return kind === 'nervous' && random() < NERVOUS_ODDS ? kind : null;
  }
  // A room that is only partly heard may not be quiet at all.
  const hearsAll = scene.hearing && !scene.unheardRounds.includes(scene.view.round);
  return hearsAll && unheardSeats(scene).length === 0 ? kind : 'table';
}
