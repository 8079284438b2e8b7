import { labelAt, type Observation, type Plan, type Scene, type WhisperPlan } from '@golare/voice';
import { type ExplainedTopic, explainTopic } from './evidence.ts';

export interface ExplainedPlan {
  readonly kind: Plan['kind'];
  /** A player's name, or null for the group. */
  readonly to: string | null;
  readonly round: number;
  readonly truth: WhisperPlan['truth'] | null;
  readonly stance: WhisperPlan['stance'] | null;
  /** What Guzman set out to do. */
  readonly intent: readonly string[];
  readonly topics: readonly ExplainedTopic[];
}

const TRUTHS: Record<WhisperPlan['truth'], (subject: string) => string> = {
  truth: (subject) => `It is true: he invents nothing about ${subject}.`,
  half_truth: (subject) =>
    `It is a half truth: he adds a detail about ${subject}, or twists a tip.`,
  lie: (subject) => `It is a lie: he makes up something that ${subject} did.`,
};

export function explainPlan(scene: Scene, plan: Plan): ExplainedPlan {
  const { kind, round } = plan;
  const topicsOf = (parts: Record<string, Observation | null>): ExplainedTopic[] =>
    Object.entries(parts).flatMap(([part, seen]) => (seen ? explainTopic(scene, part, seen) : []));
  if (plan.kind !== 'whisper') {
    const topics = topicsOf({ Topic: plan.observation });
    const intent = [publicIntentOf(scene, plan)];
    return { kind, to: null, round, truth: null, stance: null, intent, topics };
  }
  const { truth, stance, gossip, aside, mirror } = plan;
  const to = labelAt(scene, plan.seat);
  const topics = topicsOf({ Gossip: gossip, Aside: aside, 'About the recipient': mirror });
  return { kind, to, round, truth, stance, intent: whisperIntentOf(scene, plan), topics };
}

function whisperIntentOf(scene: Scene, plan: WhisperPlan): string[] {
  const { tip, spin, stance, intensity } = plan;
  const subject = labelAt(scene, plan.subject);
  return [
    TRUTHS[plan.truth](subject),
    `His stance is ${stance} and ${intensity}, and he ${spin === 'for' ? 'stands up for' : 'casts doubt on'} ${subject}.`,
    plan.shared && 'Somebody else has had the same gossip, with the opposite spin.',
    tip && `He passes on a tip that ${labelAt(scene, tip.about)} is ${tip.kind}.`,
    plan.heroHint && 'He hints that someone plays the hero too hard.',
    plan.onlyYou && 'He says that he trusts nobody else.',
  ].flatMap((sentence) => sentence || []);
}

function publicIntentOf(scene: Scene, plan: Exclude<Plan, WhisperPlan>): string {
  if (plan.kind === 'narration')
    return `He narrates the ${plan.scene}. His temper is ${plan.temper}.`;
  const answering = plan.answers && `He answers ${labelAt(scene, plan.answers.seat)}. `;
  return `${answering ?? ''}The occasion is: ${plan.occasion.replace('_', '-')}.`;
}
