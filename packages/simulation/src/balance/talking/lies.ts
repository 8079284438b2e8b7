import { has, type SeatSet } from '@golare/game';
import type { Lies } from './tactics.ts';

/** A player's open word on whether another is guilty. */
export interface OpenReport {
  readonly seat: number;
  readonly target: number;
  readonly accuses: boolean;
}

/** The odds that a Golare with these allies accuses a target, whatever it was really told. */
export function accusingOdds(lies: Lies, allies: SeatSet, target: number): number {
  return has(allies, target) ? lies.partner : lies.stranger;
}

/** The odds of an outcome, where `odds` are those of true. */
export function oddsOf(outcome: boolean, odds: number): number {
  return outcome ? odds : 1 - odds;
}
