// The worker's entry point, which `golare worker` runs.
import { constants, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runProcess, runServices } from '@golare/host';
import { workerService } from './worker.ts';

// Its only WebAssembly is undici's HTTP parser, and optimising that would take 35 MB.
setFlagsFromString('--liftoff-only');

await runProcess('worker', async (settings, teardown, stopping) => {
  const greeting = await runServices([workerService], settings, { teardown, stopping });
  lowerPriority();
  return greeting;
});

/** Lowers this process's priority, so that on a shared machine a tap goes before Guzman's work. */
function lowerPriority(): void {
  try {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // Some hosts forbid it, and it is only a courtesy.
  }
}
