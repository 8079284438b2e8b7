import type { Dice } from './dice.ts';
import type { LastingFaultKind } from './lasting-faults.ts';

/** Every fault, with its highest odds at each occasion. */
const ODDS = {
  // At each commit, claim or send.
  'crash before the effect': 0.004,
  'crash after the effect': 0.004,
  // At each call.
  'database call refused': 0.004,
  'database answer lost': 0.01,
  'database call lands late': 0.004,
  'database call slow': 0.004,
  'Telegram 429': 0.02,
  'Telegram 502': 0.02,
  'Telegram answer lost': 0.02,
  'Telegram call hangs': 0.004,
  'webhook answer lost': 0.02,
  'model hangs': 0.2,
  'model fails': 0.3,
  'model talks nonsense': 0.3,
  // At each job.
  'job dropped': 0.2,
  'job doubled': 0.3,
  'job delayed': 0.2,
  // At each chat line.
  'line unstorable': 0.01,
  // At each start of a process.
  'machine clock skewed': 0.8,
  // Each second.
  'database away': 0.008,
  'Telegram away': 0.008,
  'queues emptied': 0.02,
  'process frozen': 0.015,
  'process stopped': 0.01,
  'webhook removed': 0.015,
  'database connections silent': 0.006,
  'queue connections silent': 0.006,
  'Telegram connections silent': 0.015,
  'machine clock steps': 0.01,
  'database clock steps': 0.006,
} as const;

export type FaultKind = keyof typeof ODDS;
export type Odds = Partial<Record<FaultKind, number>>;
export type FaultCounts = Partial<Record<FaultKind | LastingFaultKind, number>>;

/** The share of the kinds that one game meets. With all at once, some would hide the others. */
const SHARE_OF_KINDS = 0.7;

export function drawOdds(dice: Dice): Odds {
  const kinds = Object.entries(ODDS).filter(() => dice.chance(SHARE_OF_KINDS));
  return Object.fromEntries(kinds.map(([kind, odds]) => [kind, (odds * dice.between(1, 4)) / 4]));
}

/** Decides which faults one game meets, and when. */
export class FaultOdds {
  readonly counts: FaultCounts = {};
  readonly #dice: Dice;
  #odds: Odds;

  constructor(dice: Dice, odds: Odds) {
    this.#dice = dice;
    this.#odds = odds;
  }

  /** The fault that strikes now, out of those that can. */
  strikes<Kind extends FaultKind>(...kinds: Kind[]): Kind | undefined {
    const kind = kinds.find((each) => this.#dice.chance(this.#odds[each] ?? 0));
    if (kind) this.count(kind);
    return kind;
  }

  count(kind: FaultKind | LastingFaultKind): void {
    this.counts[kind] = (this.counts[kind] ?? 0) + 1;
  }

  clear(): void {
    this.#odds = {};
  }
}
