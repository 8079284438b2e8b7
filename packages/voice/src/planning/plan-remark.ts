import type { Random } from '@golare/game';
import { drawWeighted } from '../chance.ts';
import { isLively, profileAt, type Scene, unheardSeats, usersAt } from '../scene.ts';
import { lineToAnswer } from './answers.ts';
import { isKnown, newsValue } from './news.ts';
import { type Observation, seatsIn, traitsOf } from './observation.ts';
import { observeChat } from './observe-chat.ts';
import { observeSaid } from './observe-said.ts';
import { observeTable } from './observe-table.ts';
import type { RemarkPlan } from './plans.ts';
import { isInDoubt } from './reliability.ts';
import { advanceStory } from './story.ts';

export interface RemarkRequest {
  readonly scene: Scene;
  readonly random: Random;
}

const HOURS_BETWEEN_CALL_OUTS = 4;
/** A quick game can run a day's last slots together. */
const HOURS_BETWEEN_COMMENTS = 1;
const NERVOUS_ODDS = 0.5;

/** What Guzman says in the group at a remark slot, or null if he stays away. */
export function planRemark({ scene, random }: RemarkRequest): RemarkPlan | null {
  if (scene.view.status !== 'running') return null;
  const answers = lineToAnswer(scene);
  const callOut = drawCallOut(scene, random);
  const occasion = callOut ? 'call_out' : answers ? 'answer' : occasionOf(scene, random);
  if (occasion === null) return null;
  // An answer keeps to what the line itself said, if it said anything.
  const news = publicNews(scene, scene.view.round).filter(
    ({ seat, lineIds }) => !answers || (seat === answers.seat && lineIds?.includes(answers.lineId)),
  );
  const observation = callOut ?? drawPublicNews(scene, news, random);
  return {
    v: 1,
    kind: 'remark',
    round: scene.view.round,
    about: usersAt(scene, [answers?.seat, answers?.about, ...seatsIn([observation])]),
    temper: advanceStory(scene).mood,
    occasion,
    observation,
    answers,
  };
}

/**
 * What may be said aloud outside a call-out. A statement that is in doubt is only whispered. With
 * call-outs off, nobody is named at all.
 */
export function publicNews(scene: Scene, round: number): Observation[] {
  if (!scene.view.callOuts) return [];
  return [
    ...observeSaid(scene).filter(
      (seen) => seen.round >= round - 1 && seen.kind !== 'says_away' && !isInDoubt(seen, scene),
    ),
    ...observeChat(scene).filter((seen) => traitsOf(seen).source === 'chat'),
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

/** A change or a long silence, or else a recent contradiction that the group has not heard. */
function drawCallOut(scene: Scene, random: Random): Observation | null {
  const { view, remarks } = scene;
  if (!view.callOuts) return null;
  const last = remarks.findLast(({ plan }) => plan.occasion === 'call_out');
  if (last && scene.hoursBetween(last.at, scene.now) < HOURS_BETWEEN_CALL_OUTS) return null;
  const aimedAt = (seen: Observation | null | undefined): (number | undefined)[] =>
    seen ? [seen.seat, traitsOf(seen).pair ? (seen.other ?? seen.seat) : seen.seat] : [];
  const isSomeoneElse = (seen: Observation): boolean =>
    !aimedAt(seen).some((seat) => aimedAt(last?.plan.observation).includes(seat));

  const changes = observeChat(scene).filter((seen) => {
    const { source } = traitsOf(seen);
    return (
      source === 'change' || (source === 'silence' && profileAt(scene, seen.seat)?.longSilence)
    );
  });
  const told = remarks.map(({ plan }) => plan.observation);
  const contradictions = publicNews(scene, view.round).filter(
    (seen) => traitsOf(seen).source === 'contradiction' && !isKnown(seen, told),
  );
  const isHavingFun = scene.analysis.mood.kind === 'friendly' && isLively(scene);
  // Someone who talked this morning and then went to work is the smallest news of the three.
  const isLull = ({ kind, seat }: Observation): boolean =>
    kind === 'long_silence' && Boolean(profileAt(scene, seat)?.stats.roundMessages);
  const draw = (news: Observation[]): Observation | null =>
    drawPublicNews(scene, news.filter(isSomeoneElse), random);
  return (
    draw(changes.filter((seen) => !isLull(seen))) ??
    draw(isHavingFun ? [] : contradictions) ??
    draw(changes.filter(isLull))
  );
}

function occasionOf(scene: Scene, random: Random): RemarkPlan['occasion'] | null {
  const last = scene.remarks.at(-1);
  if (last && scene.hoursBetween(last.at, scene.now) < HOURS_BETWEEN_COMMENTS) return null;
  const { kind } = scene.analysis.mood;
  if (kind === 'tense') return kind;
  if (isLively(scene)) {
    return kind === 'nervous' && random() < NERVOUS_ODDS ? kind : null;
  }
  // A room that is only partly heard may not be quiet at all.
  const hearsAll = scene.hearing && !scene.unheardRounds.includes(scene.view.round);
  return hearsAll && unheardSeats(scene).length === 0 ? kind : 'table';
}
