import type { Dice } from './dice.ts';

const SILENCINGS = ['group mutes the bot', 'group locked', 'topics closed'] as const;
const BREAKS = ['game unreadable, then mended', 'game unreadable, then ended'] as const;

export type LastingFaultKind =
  (typeof SILENCINGS)[number] | (typeof BREAKS)[number] | 'gateways down' | 'webhook endpoint dead';

/** A fault that lasts, and comes once in a run. Those of a group or a game hit the first group's. */
export interface LastingFault {
  readonly kind: LastingFaultKind;
  /** It begins when the first group's game has had this many commands. */
  readonly afterCommands: number;
  readonly forMs: number;
}

export function drawLastingFaults(dice: Dice, hasWebhook: boolean): LastingFault[] {
  const draw = (
    odds: number,
    kinds: readonly LastingFaultKind[],
    longestMs: number,
  ): LastingFault[] => {
    const kind = dice.chance(odds) && dice.pick(kinds);
    const timing = { afterCommands: dice.between(1, 90), forMs: dice.between(2000, longestMs) };
    return kind ? [{ kind, ...timing }] : [];
  };
  return [
    ...draw(0.35, SILENCINGS, 100_000),
    ...draw(0.2, BREAKS, 60_000),
    // Both may outlast the 150 s for which Telegram keeps a tap.
    ...draw(0.2, ['gateways down'], 200_000),
    ...draw(hasWebhook ? 0.4 : 0, ['webhook endpoint dead'], 200_000),
  ];
}

export function silencesGroup(kind: LastingFaultKind): boolean {
  return SILENCINGS.some((each) => each === kind);
}

export function breaksGame(kind: LastingFaultKind): boolean {
  return BREAKS.some((each) => each === kind);
}
