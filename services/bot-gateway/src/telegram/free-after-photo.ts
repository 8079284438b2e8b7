import { collectYoungGarbage } from '@golare/runtime';
import type { Transformer } from 'grammy';

/** By then the sender has let go of the file. One that is still in use would be kept for long. */
const LET_GO_MS = 50;

/** Collects garbage after each photo, whose file leaves 3 MB of copies on its way from the database. */
export function freeAfterPhoto(collect: () => void = collectYoungGarbage): Transformer {
  return (call, method, payload, signal) => {
    const answer = call(method, payload, signal);
    if (method !== 'sendPhoto') return answer;
    return answer.finally(() => setTimeout(collect, LET_GO_MS).unref());
  };
}
