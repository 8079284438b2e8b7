import { EventEmitter } from 'node:events';
import { afterEach, expect, jest, test } from '@jest/globals';
import { abortOnSignal } from './abort-on-signal.ts';

afterEach(() => jest.useRealTimers());

// Node ends a process at a signal that has no listener, which is when `emit` gives false.
test.each(['SIGINT', 'SIGTERM'])(
  'a repeated %s waits for the clean-up, but not for ever',
  (name) => {
    jest.useFakeTimers();
    const source = new EventEmitter();
    const signal = abortOnSignal(source);
    jest.advanceTimersByTime(60_000);
    expect(signal.aborted).toBe(false);

    source.emit(name);
    expect(signal.aborted).toBe(true);
    jest.advanceTimersByTime(19_000);
    expect(source.emit(name)).toBe(true);
    jest.advanceTimersByTime(1000);
    expect(source.emit(name)).toBe(false);
  },
);
