import type { Rules } from '@golare/game';
import { percent } from './percent.ts';

/** Odds that may differ between table sizes, as "70" or "55–70". */
export function percentRange(rules: Rules, odds: 'clueAccuracy' | 'investigationAccuracy'): string {
  const all = rules.tables.map((table) => percent(table[odds]));
  return [...new Set([Math.min(...all), Math.max(...all)])].join('–');
}

/** The fewest seats at which a mechanic is on, or null if these rules lack it. */
export function seatsFrom(rules: Rules, mechanic: 'tipOff' | 'showdown'): number | null {
  return rules.tables.find((table) => table[mechanic])?.seats ?? null;
}

/** The points that Aina needs when both sides are right, for each number of Golare. */
export function ainaNeeds(rules: Rules): [golare: number, points: number][] {
  const pairs = rules.tables.flatMap(({ golare, showdown }) =>
    showdown ? [[golare, showdown.ainaNeeds] as const] : [],
  );
  return [...new Map(pairs)];
}
