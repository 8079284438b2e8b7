import { EVERY_JOB } from './best-tactics.ts';
import type { GolareTactics, LoyalTactics, Tactics } from './tactics.ts';

/** A change to what one side does, or to what both do. */
export interface TacticsChange {
  readonly loyal?: Partial<LoyalTactics>;
  readonly golare?: Partial<GolareTactics>;
}

export function changed({ loyal, golare }: Tactics, change: TacticsChange): Tactics {
  return { loyal: { ...loyal, ...change.loyal }, golare: { ...golare, ...change.golare } };
}

/** What a table is likely to try, each with the Golare's answer to it. */
export const TABLE_STRATEGIES = {
  neighbours: { loyal: { asksAt: 'start', asksAbout: 'neighbour', candour: 1 } },
  comesOut: {
    loyal: { tellsAt: 'start', tellsBy: 'claim', asksAt: 'start', candour: 1 },
    golare: { sabotage: EVERY_JOB },
  },
  spokesman: { loyal: { answers: 'spokesman' } },
} as const satisfies Record<string, TacticsChange>;

export type TableStrategy = keyof typeof TABLE_STRATEGIES;

/** The other tactics that each side has tried, by name. */
export const DEVIATIONS: Readonly<Record<string, TacticsChange>> = {
  'ask at once': { loyal: { asksAt: 'start' } },
  'ask after a failure': { loyal: { asksAt: 'firstFailure' } },
  'ask in round 3': { loyal: { asksAt: 'thirdRound' } },
  'ask at match point': { loyal: { asksAt: 'matchPoint' } },
  'ask about the team': { loyal: { asksAbout: 'team' } },
  'ask about the doubted': { loyal: { asksAbout: 'doubted' } },
  'ask about the unchecked': { loyal: { asksAbout: 'unchecked' } },
  'report truly': { loyal: { candour: 1 } },
  'blur the true Spaning': { loyal: { candour: 0.85 } },
  'report like an Äkta': { loyal: { candour: 0.6 } },
  'keep the tip-off': { loyal: { tellsAt: 'never' } },
  'hint softly at once': { loyal: { tellsAt: 'start', boldness: 0.25 } },
  'hint after a failure': { loyal: { tellsAt: 'firstFailure', boldness: 0.5 } },
  'hint at the end': { loyal: { tellsAt: 'lastChance', boldness: 0.5 } },
  'hint boldly at the end': { loyal: { tellsAt: 'lastChance', boldness: 1 } },
  'everyone answers': { loyal: { answers: 'everyone' } },
  'objectors answer': { loyal: { answers: 'objectors' } },
  'sabotage every job': { golare: { sabotage: EVERY_JOB } },
  'sabotage most jobs': { golare: { sabotage: [[0.8, 0.8], [0.9, 0.9], [1]] } },
  'lie low at first': { golare: { sabotage: [[0.2, 0.5], [0.7, 0.7], [1]] } },
  'lie low after a point': { golare: { sabotage: [[0.8, 0.3], [1, 0.6], [1]] } },
  'lie low throughout': { golare: { sabotage: [[0.3, 0.3], [0.5, 0.5], [1]] } },
  'frame hard': {
    golare: { spaning: { stranger: 0.65, partner: 0.3 }, clue: { stranger: 0.6, partner: 0.35 } },
  },
  'report at random': {
    golare: { spaning: { stranger: 0.5, partner: 0.5 }, clue: { stranger: 0.5, partner: 0.5 } },
  },
};
