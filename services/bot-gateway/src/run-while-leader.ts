import { setMaxListeners } from 'node:events';
import { explainUnreadable, outboundJobSchema } from '@golare/queues';
import { pause } from '@golare/runtime';
import { LeaseLostError } from '@golare/store';
import type { ActiveGateway, GatewayParts } from './active-gateway.ts';
import { CommandRunner } from './commands/command-runner.ts';
import { startDeadlines } from './commands/deadlines.ts';
import { createUpdateHandler } from './commands/handle-update.ts';
import { createLosses } from './commands/losses.ts';
import type { Lease } from './lease.ts';
import { startSender } from './outbound/sender.ts';
import { createInbox } from './receiving/inbox.ts';
import { createIntake, type Intake } from './receiving/intake.ts';
import { poll } from './receiving/polling.ts';
import { UpdateFeedStatus } from './receiving/update-feed-status.ts';
import { watchWebhook } from './receiving/webhook.ts';
import { sweep } from './sweep.ts';
import { publishMenus } from './telegram/menus.ts';

export interface ShiftWatcher {
  /** Updates can be taken in, and `isHearing` tells whether they are arriving. */
  onOpen(shift: { intake: Intake; isHearing(): boolean }): void;
  onHearing(): void;
}

/** Everything that an active gateway does, until it is told to stop or loses the lease. */
export async function runWhileLeader(
  parts: GatewayParts,
  { lease, stopping, watcher }: { lease: Lease; stopping: AbortSignal; watcher: ShiftWatcher },
): Promise<void> {
  const over = new AbortController();
  const end = (): void => over.abort();
  stopping.addEventListener('abort', end);
  if (stopping.aborted) end();
  const duty = dutyOf(parts, lease, over);
  const { store, queues, settings, clock } = duty;

  const hearing = new UpdateFeedStatus(clock, () => {
    deadlines.wake();
    watcher.onHearing();
  });
  const isHearing = (): boolean => hearing.since !== null;
  const desk = new CommandRunner(duty, (nextDeadline) => {
    sender.wake();
    if (nextDeadline !== null) deadlines.wakeAt(nextDeadline);
  });
  const losses = createLosses(store, desk);
  const sender = startSender(duty, { store, desk, losses, isTelegramUp: isHearing });
  const inbox = createInbox(
    duty,
    createUpdateHandler(duty, { desk, losses, wakeSender: sender.wake }),
  );
  const listeningSince = (): number | null => (lease.isFresh() ? hearing.since : null);
  const deadlines = startDeadlines(duty, { desk, inbox, listeningSince });
  const wakes = queues.consume('outbound', 1, async (payload) => {
    if (outboundJobSchema.safeParse(payload).success) return sender.wake();
    await store.tasks.parkJob({ queue: 'outbound', payload, error: explainUnreadable(payload) });
  });

  async function receive(): Promise<void> {
    await inbox.recover();
    const intake = createIntake(duty, inbox, hearing);
    watcher.onOpen({ intake, isHearing });
    const { webhook } = settings;
    await (webhook ? watchWebhook(duty, webhook, hearing) : poll(duty, intake, hearing));
  }

  publishMenus(duty.telegram.api).catch((error) => duty.report(error, 'Could not set the menus'));
  const wakeAll = (): void => {
    sender.wake();
    deadlines.wake();
  };
  const loops = [lease.keep(duty.ending), receive(), sweep(duty, inbox, wakeAll)];
  await Promise.allSettled(loops.map((loop) => loop.finally(end)));

  stopping.removeEventListener('abort', end);
  await Promise.all([deadlines.stop(), inbox.passed(), wakes.stop(), sender.stop()]);
}

function dutyOf(parts: GatewayParts, lease: Lease, over: AbortController): ActiveGateway {
  // Every chat that waits to try again listens to it.
  setMaxListeners(0, over.signal);
  return {
    ...parts,
    store: parts.store.fenced(lease.epoch),
    ending: over.signal,
    holdsLease: lease.isFresh,
    pause: (ms) => pause(ms, over.signal, parts.timers),
    report(err, what, fields) {
      if (err instanceof LeaseLostError) over.abort();
      else if (!over.signal.aborted) parts.log.warn({ err, ...fields }, what);
    },
  };
}
