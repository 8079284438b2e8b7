import { z } from 'zod';
import type { Effects } from './effects.ts';

const keys = z.array(z.string()).default([]);

export const footprintSchema = z.object({
  games: keys,
  whispers: keys,
  remarks: keys,
  messages: keys,
  tasks: keys,
  usedLines: keys,
  relabelled: z.array(z.number()).default([]),
  context: z.array(z.object({ part: z.string(), asOf: z.number(), keys })).default([]),
});
/** Where a task's effects went. It holds keys and no words, so an erasure need not look for it. */
export type Footprint = z.infer<typeof footprintSchema>;

/** Leaves out the empty lists, which most are. */
export function footprintOf(effects: Effects): Partial<Footprint> {
  const keysOf = (...rows: ({ key: string } | undefined)[]): string[] =>
    rows.flatMap((row) => row?.key ?? []);
  const { whispers = [], messages = [], tasks = [], context = [], usedLines = [] } = effects;
  const footprint: Footprint = {
    games: Object.keys(effects.erasures),
    whispers: keysOf(...whispers),
    remarks: keysOf(effects.remark),
    messages: keysOf(...messages, effects.reword),
    tasks: keysOf(...tasks),
    usedLines: [...usedLines],
    relabelled: effects.tally?.readings.flatMap((line) => (line.relabelled ? line.id : [])) ?? [],
    context: context.map(({ part, asOf, values }) => ({ part, asOf, keys: Object.keys(values) })),
  };
  return Object.fromEntries(Object.entries(footprint).filter(([, list]) => list.length > 0));
}
