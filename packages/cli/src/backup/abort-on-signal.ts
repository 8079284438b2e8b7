import type { EventEmitter } from 'node:events';

const SIGNALS = ['SIGINT', 'SIGTERM'];
const CLEAN_UP_MS = 20_000;

/**
 * Gives a signal that aborts at SIGINT or SIGTERM. Further ones end the process only once it has
 * had time to clean up, since npm repeats a Ctrl-C and a scratch database holds roles and chat.
 */
export function abortOnSignal(source: Pick<EventEmitter, 'on' | 'off'>): AbortSignal {
  const stopping = new AbortController();
  function stop(): void {
    stopping.abort();
    setTimeout(stopListening, CLEAN_UP_MS).unref();
  }
  function stopListening(): void {
    for (const signal of SIGNALS) source.off(signal, stop);
  }
  for (const signal of SIGNALS) source.on(signal, stop);
  return stopping.signal;
}
