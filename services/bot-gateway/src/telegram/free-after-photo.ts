import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Transformer } from 'grammy';

/** By then the sender has let go of the file. One that is still in use would be kept for long. */
const LET_GO_MS = 50;

/** Gives a function that frees the newest garbage, which takes a few milliseconds. */
function youngCollector(): () => void {
  // V8 puts `gc` only in the contexts that are made after this flag is set.
  setFlagsFromString('--expose-gc');
  const gc: NodeJS.GCFunction = runInNewContext('gc');
  return () => gc({ type: 'minor' });
}

/**
 * Collects garbage after each photo. A file leaves about 3 MB of copies on its way from the database,
 * and V8 would let 40 MB of them pile up when many games end together.
 */
export function freeAfterPhoto(collect: () => void = youngCollector()): Transformer {
  return (call, method, payload, signal) => {
    const answer = call(method, payload, signal);
    if (method !== 'sendPhoto') return answer;
    return answer.finally(() => setTimeout(collect, LET_GO_MS).unref());
  };
}
