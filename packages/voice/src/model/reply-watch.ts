import type { Log } from './breaker.ts';

/** Warns when most of a model's replies are thrown away, which the offline voice would hide. */
export interface ReplyWatch {
  /** Notes a reply, with what made it unusable or null. */
  saw(model: string, flaw: string | null): void;
  /** Notes that a reply which had seemed usable was refused by a guard. */
  rejected(model: string, guard: string): void;
}

const WINDOW = 10;
const MOST = 6;

const REMEDIES: Readonly<Record<string, string>> = {
  cut_off: 'they run out of tokens, as when a model thinks first; switch its thinking off',
  malformed: 'they are not the JSON that was asked for; choose a model with structured output',
  refusal: 'the model refuses to write them; choose another',
  filtered: "the provider's content filter stops the prompts; loosen it, or choose another",
};

export function createReplyWatch(log: Log): ReplyWatch {
  const latest = new Map<string, (string | null)[]>();
  const warned = new Set<string>();

  function warnIfMostFail(model: string): void {
    const flaws = latest.get(model)?.filter((flaw) => flaw !== null) ?? [];
    if (flaws.length < MOST || warned.has(model)) return;
    warned.add(model);
    const timesOf = (flaw: string): number => flaws.filter((other) => other === flaw).length;
    const cause = flaws.reduce((one, other) => (timesOf(other) > timesOf(one) ? other : one));
    const remedy = REMEDIES[cause] ?? `the ${cause} guard refuses them; see \`golare preview\``;
    log.warn({ model, cause }, `Most of the model's replies are unusable: ${remedy}.`);
  }

  return {
    saw(model, flaw) {
      const replies = latest.get(model) ?? [];
      // After a clean run, new trouble is worth a new warning.
      if (replies.every((earlier) => earlier === null)) warned.delete(model);
      latest.set(model, [...replies, flaw].slice(-WINDOW));
      warnIfMostFail(model);
    },
    rejected(model, guard) {
      const replies = latest.get(model) ?? [];
      const index = replies.lastIndexOf(null);
      if (index >= 0) replies[index] = guard;
      warnIfMostFail(model);
    },
  };
}
