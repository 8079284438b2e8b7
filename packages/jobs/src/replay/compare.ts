import { isDeepStrictEqual } from 'node:util';
import type { TaskEffect } from '../effects.ts';

export interface EffectComparison extends Pick<TaskEffect, 'kind' | 'key'> {
  /** `uncompared`: something that it depends on is gone, so a difference would prove nothing. */
  readonly verdict: 'same' | 'differs' | 'new' | 'missing' | 'uncompared';
  /** Why it is `uncompared`. */
  readonly reason?: string;
  readonly stored?: unknown;
  readonly replayed?: unknown;
}

/** Why an effect cannot be compared. */
export const REASONS = {
  purged: 'the chat that it needs has been purged',
  relabelled: 'the tone model has corrected the line since',
  tips: 'the tips that it may rest on went when the game ended',
  picture: 'pictures are not kept',
  unrecorded: 'its run was not recorded, or has been erased',
  unfinished: 'it has not run yet',
  expired: 'it failed until its time had passed, and no longer fails',
  discarded: 'it was discarded',
} as const;

/** Gives the reason why an effect may be unlike the stored one with no change in the code. */
export type WhyUncompared = (effect: TaskEffect) => string | null;

export function compare(
  stored: readonly TaskEffect[],
  replayed: readonly TaskEffect[],
  whyUncompared: WhyUncompared = () => null,
): EffectComparison[] {
  const idOf = ({ kind, key }: TaskEffect): string => `${kind} ${key}`;
  const byId = (effects: readonly TaskEffect[]): Map<string, TaskEffect> =>
    new Map(effects.map((effect) => [idOf(effect), effect]));
  const [before, after] = [byId(stored), byId(replayed)];
  return [...byId([...replayed, ...stored])].map(([id, effect]) => {
    const [was, is] = [before.get(id), after.get(id)];
    const verdict = verdictOf(was, is);
    const reason = verdict === 'same' ? null : whyUncompared(effect);
    return {
      kind: effect.kind,
      key: effect.key,
      ...(reason ? { verdict: 'uncompared', reason } : { verdict }),
      stored: was?.value,
      replayed: is?.value,
    };
  });
}

function verdictOf(was?: TaskEffect, is?: TaskEffect): EffectComparison['verdict'] {
  if (!was) return 'new';
  if (!is) return 'missing';
  return isDeepStrictEqual(was.value, is.value) ? 'same' : 'differs';
}

export function isDifference({ verdict }: EffectComparison): boolean {
  return verdict !== 'same' && verdict !== 'uncompared';
}
