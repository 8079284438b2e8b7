import type { Reading } from '../shapes.ts';
import type { NamedLine } from './named-line.ts';

const TAG_WEIGHT = 2;
const NAME_WEIGHT = 1;

/** Everyone else whom a line names or answers, in the order that they come up. */
export function mentionsIn({ line, tokens, names }: NamedLine): Reading['mentions'] {
  const weights = new Map<string, number>();
  for (let at = 0; at < names.length; at += names[at]?.length ?? 1) {
    const id = names[at]?.id;
    if (!id) continue;
    weights.set(id, tokens[at]?.kind === 'tag' ? TAG_WEIGHT : (weights.get(id) ?? NAME_WEIGHT));
  }
  for (const id of line.mentions ?? []) weights.set(id, TAG_WEIGHT);
  if (line.replyTo) weights.set(line.replyTo, TAG_WEIGHT);
  weights.delete(line.from);
  return Array.from(weights, ([id, weight]) => ({ id, weight }));
}
