import { type ChatLine, CONTEXT_LINES, type LineContext } from '../../shapes.ts';

/** Two lines by one writer this close may be one thought. */
const ONE_THOUGHT_MS = 60_000;
/** After this long, "han" no longer points to the line before. */
const SAME_TALK_MS = 10 * 60_000;

/** Lines with no times count as close. */
const isWithin = (limit: number, { at }: ChatLine, { at: earlierAt }: ChatLine): boolean =>
  at === undefined || earlierAt === undefined || Math.abs(at - earlierAt) <= limit;

/** The line that a pronoun or a bare name may lean on: the one answered, or else the last. */
export function lineLeanedOn(
  line: ChatLine,
  { before, answered }: LineContext,
): ChatLine | undefined {
  if (answered || line.toBot) return answered;
  const last = before?.at(-1);
  const isAnother = line.replyTo && last?.from !== line.replyTo;
  return last && !isAnother && isWithin(SAME_TALK_MS, line, last) ? last : undefined;
}

/** The writer's own line that this one may go on from. With times, others may have cut in. */
export function lineContinued(line: ChatLine, { before = [] }: LineContext): ChatLine | undefined {
  const recent = before.slice(line.at === undefined ? -1 : -CONTEXT_LINES);
  const own = recent.findLast(({ from }) => from === line.from);
  const isNewAnswer =
    line.toBot || (line.replyTo && ![line.from, own?.replyTo].includes(line.replyTo));
  return own && !isNewAnswer && isWithin(ONE_THOUGHT_MS, line, own) ? own : undefined;
}
