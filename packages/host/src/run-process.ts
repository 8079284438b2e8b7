import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import {
  loadSettings,
  type ProcessKind,
  type Settings,
  Teardown,
  UserError,
} from '@golare/runtime';
import { printable } from '@golare/terminal';

/**
 * Starts what a process runs, and gives a line that says where to find it. If `stopping` is raised
 * first, it may throw that signal's reason.
 */
export type Starter = (
  settings: Settings,
  teardown: Teardown,
  stopping: AbortSignal,
) => Promise<string>;

/** A stop may take longer than a Bot API call, but less than compose waits before it kills. */
const LONGEST_STOP_MS = 20_000;

/** Runs a service process from its settings to its exit, which comes on SIGINT or SIGTERM. */
export async function runProcess(purpose: ProcessKind, start: Starter): Promise<never> {
  try {
    await runUntilSignalled(loadSettings(purpose), start);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    exitWith(error);
  }
  // A library's reconnection timer must not keep a stopped service alive.
  process.exit(0);
}

/** Ends the process at once, with one line that says why. */
export function exitWith(error: UserError): never {
  console.error(`error: ${printable(error.message)}`);
  process.exit(1);
}

async function runUntilSignalled(settings: Settings, start: Starter): Promise<void> {
  // On a large machine V8 would let the heap grow fourfold between collections. It adds about
  // 25 MB of room whatever this says, so a full collection stays rare.
  setFlagsFromString('--heap-growing-percent=10');
  const stopping = stopSignal();
  const stopped = once(stopping, 'abort');
  const teardown = new Teardown();
  try {
    console.log(await start(settings, teardown, stopping));
    await stopped;
  } catch (error) {
    if (!stopping.aborted || error !== stopping.reason) throw error;
  } finally {
    await teardown.run();
  }
}

/** Is raised by the first signal. A second one forces nothing, since npm repeats a Ctrl-C. */
function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      setTimeout(giveUp, LONGEST_STOP_MS).unref();
      stopping.abort();
    });
  }
  return stopping.signal;
}

function giveUp(): never {
  console.error('Stopping took too long. What was unfinished is taken up at the next start.');
  process.exit(1);
}
