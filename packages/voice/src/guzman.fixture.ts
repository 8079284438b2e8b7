import { statementSchema } from '@golare/behavior';
import { POLICIES, type Step } from '@golare/game';
import {
  type Cue,
  type RecordingOptions,
  recordGame,
  rehearse,
} from '@golare/simulation/rehearsal';
import type { Plan } from './planning/plans.ts';
import type { HeardStatement } from './scene.ts';

/** Quick to play at any table size, and rich in rejected teams and kaos. */
export const COIN_TOSSERS = { ligan: POLICIES.random, aina: POLICIES.random };

export type CueOf<Kind extends Plan['kind']> = Cue & { plan: Extract<Plan, { kind: Kind }> };

export function cuesOf(options: RecordingOptions = {}): Cue[] {
  return [...rehearse(recordGame(options))];
}

export function only<Kind extends Plan['kind']>(kind: Kind, cues: readonly Cue[]): CueOf<Kind>[] {
  return cues.filter((cue): cue is CueOf<Kind> => cue.plan.kind === kind);
}

/** The first cue of a kind that suits, from the first seeded game that has one. */
export function findCue<Kind extends Plan['kind']>(
  kind: Kind,
  suits: (cue: CueOf<Kind>) => boolean = () => true,
  options: RecordingOptions = {},
): CueOf<Kind> {
  for (let seed = 0; seed < 50; seed++) {
    const found = only(kind, cuesOf({ ...options, seed })).find(suits);
    if (found) return found;
  }
  throw new Error(`No seeded game has such a ${kind}`);
}

export function shareOf<T>(items: readonly T[], holds: (item: T) => boolean): number {
  return items.filter(holds).length / items.length;
}

/**
 * Statements in the order given, one a line. Each is the writer's seat and the kind, and then any
 * of a subject's seat, a value and a time: `0 reports_spaning 3 clean r2a1:vote`.
 */
export function said(...rows: readonly string[]): HeardStatement[] {
  return rows.map((row, index) => {
    const [, seat, kind, about, value = null, round = 1, attempt = 1, step = 'nomination'] =
      /^(\d) (\w+)(?: (\d))?(?: ([a-z_]+))?(?: r(\d)a(\d):(\w+))?$/.exec(row) ?? [];
    return {
      ...statementSchema.parse({ kind, value, about: null }),
      seat: Number(seat),
      about: about === undefined ? null : Number(about),
      lineId: index + 1,
      at: index,
      round: Number(round),
      attempt: Number(attempt),
      step: step as Step,
    };
  });
}
