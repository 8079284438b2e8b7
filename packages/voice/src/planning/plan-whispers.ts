import type { Random, Role } from '@golare/game';
import { type Scene, usersAt } from '../scene.ts';
import { whisperedGrudge } from './grudges.ts';
import { overviewOf, pickMessages } from './material.ts';
import { type Observation, seatsIn, traitsOf } from './observation.ts';
import { observeChat } from './observe-chat.ts';
import { observeSaid } from './observe-said.ts';
import { observeTable } from './observe-table.ts';
import type { Intensity, Truth, WhisperPlan } from './plans.ts';
import { drawRecipients, type Recipient } from './recipients.ts';
import { isInDoubt } from './reliability.ts';
import { drawHeroHint, heroOf, stanceOf } from './role-leanings.ts';
import { advanceStory } from './story.ts';
import { tipToPassOn } from './tips.ts';
import { chooseTopics, type TopicContext, type Topics } from './topics.ts';
import type { Trigger } from './trigger.ts';

export interface WhisperRequest {
  readonly scene: Scene;
  readonly trigger: Trigger;
  /** By seat. They tilt the stance and the hero hint, and go no further. */
  readonly roles: readonly Role[];
  /** The game's secret seed, the same for every call. */
  readonly seed: string;
  readonly random: Random;
}

const ODDS = {
  lie: 0.1,
  halfTruth: { innocent: 0.45, suspicious: 0.25 },
  favourableSpin: 0.2,
  hearsay: 0.3,
  onlyYou: 0.15,
};

/** Who gets a whisper now, about what, and how true it is. */
export function planWhispers(request: WhisperRequest): WhisperPlan[] {
  const { scene, trigger, random } = request;
  const { view } = scene;
  if (view.status === 'lobby' || view.status === 'ended') return [];
  const before = scene.whispers.map(({ plan }) => plan);
  const recipients = drawRecipients({ seats: view.seats, earlier: before }, trigger, random);
  const observations = [
    ...observeSaid(scene),
    ...observeChat(scene),
    ...observeTable(view, trigger.round),
  ];
  const news = { observations, isInDoubt: (seen: Observation) => isInDoubt(seen, scene) };
  // News in a whisper that never arrived is still untold.
  const sent = scene.whispers
    .filter(({ plan, delivered }) => delivered || plan.round === trigger.round)
    .map(({ plan }) => plan);

  const plans: WhisperPlan[] = [];
  for (const recipient of recipients) {
    const context = { ...news, earlier: [...sent, ...plans], trigger, random };
    const plan = planOne(request, recipient, context);
    if (plan) plans.push(plan);
  }
  return plans;
}

function planOne(
  request: WhisperRequest,
  to: Recipient,
  context: TopicContext,
): WhisperPlan | undefined {
  const { scene, trigger, roles, seed, random } = request;
  const had = to.had.filter((plan) => context.earlier.includes(plan));
  const topics = chooseTopics(context, { ...to, had });
  if (!topics) return undefined;
  const { mirror, gossip, aside, breaking, echoes } = topics;
  const truth = drawTruth(gossip, random);
  // Even a lie has to stand on something that happened.
  const tellsFact = truth !== 'lie' || breaking || echoes !== undefined || mirror === null;
  const lastSubject = had.at(-1)?.subject ?? null;
  const named = [to.seat, lastSubject ?? to.seat, ...seatsIn([mirror, gossip, aside])];
  const involved = [to.seat, ...seatsIn([mirror, gossip])];
  // A tip is twisted in the telling, so it has no place in a true whisper.
  const hasRoom = truth !== 'truth' && !aside;
  const tip = hasRoom
    ? tipToPassOn({ scene, earlier: context.earlier, involved, subject: gossip.seat })
    : undefined;
  const overview = overviewOf(context.observations, [to.seat, gossip.seat]).filter(
    (seen) => !tip || !seatsIn([seen]).includes(tip.seat),
  );
  const hero = hintedHero(request, to);
  const grudge = whisperedGrudge(scene, { seat: to.seat, serial: to.had.length });
  const alsoNamed = [hero, tip?.seat, tip?.about, grudge?.seat];
  return {
    v: 1,
    kind: 'whisper',
    round: trigger.round,
    about: usersAt(scene, [...named, ...alsoNamed, ...seatsIn(overview)]),
    temper: advanceStory(scene).mood,
    userId: to.userId,
    seat: to.seat,
    trigger: trigger.kind,
    serial: to.had.length,
    stance: stanceOf(roles[to.seat], to.seat, seed),
    intensity: intensityOf(trigger.round),
    truth,
    mirror,
    angle: random() < ODDS.hearsay ? 'hearsay' : 'face',
    subject: gossip.seat,
    lastSubject: lastSubject === tip?.seat ? null : lastSubject,
    gossip: tellsFact ? gossip : null,
    aside,
    tip: tip ? { about: tip.about, round: tip.round, kind: tip.kind } : null,
    spin: drawSpin(topics, random),
    shared: echoes !== undefined,
    onlyYou: random() < ODDS.onlyYou && !to.had.some(({ onlyYou }) => onlyYou),
    heroHint: hero !== undefined,
    messageIds: pickMessages(scene, to.seat, [tellsFact ? gossip : null, mirror]),
    overview,
  };
}

function hintedHero({ scene, roles, random }: WhisperRequest, to: Recipient): number | undefined {
  const hero = heroOf(scene);
  if (hero === undefined || hero === to.seat) return undefined;
  return drawHeroHint(roles[hero], random) ? hero : undefined;
}

function intensityOf(round: number): Intensity {
  if (round <= 2) return 'vague';
  return round === 3 ? 'specific' : 'pointed';
}

function drawTruth(gossip: Observation, random: Random): Truth {
  const roll = random();
  if (roll < ODDS.lie) return 'lie';
  const halfTruth = ODDS.halfTruth[traitsOf(gossip).innocent ? 'innocent' : 'suspicious'];
  return roll < ODDS.lie + halfTruth ? 'half_truth' : 'truth';
}

function drawSpin({ echoes }: Topics, random: Random): WhisperPlan['spin'] {
  if (echoes) return echoes.spin === 'for' ? 'against' : 'for';
  return random() < ODDS.favourableSpin ? 'for' : 'against';
}
