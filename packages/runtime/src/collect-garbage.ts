import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

let gc: NodeJS.GCFunction | undefined;

/**
 * Frees the newest garbage, which takes a few milliseconds. It is for work that leaves few but large
 * buffers and strings, since V8 lets 40 MB of those pile up before it looks by itself.
 */
export function collectYoungGarbage(): void {
  if (!gc) {
    // V8 puts `gc` only in the contexts that are made after this flag is set.
    setFlagsFromString('--expose-gc');
    gc = runInNewContext('gc');
  }
  gc?.({ type: 'minor' });
}
