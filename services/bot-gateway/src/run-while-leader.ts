import { setMaxListeners } from 'node:events';
import { explainUnreadable, outboundJobSchema } from '@golare/queues';
import { pause } from '@golare/runtime';
import { LeaseLostError, upgrade } from '@golare/store';
import type { ActiveGateway, GatewayParts } from './active-gateway.ts';
import { Activity } from './activity.ts';
import { createAdmission } from './commands/admission.ts';
import { createBrokenGames } from './commands/broken-games.ts';
import { CommandRunner } from './commands/command-runner.ts';
import { startDeadlines } from './commands/deadlines.ts';
import { createUpdateHandler } from './commands/handle-update.ts';
import { createLostChats } from './commands/lost-chats.ts';
import { adoptBot } from './commands/new-bot.ts';
import type { Lease } from './lease.ts';
import { OrderRunner } from './orders/order-runner.ts';
import { startSender } from './outbound/sender.ts';
import { createInbox } from './receiving/inbox.ts';
import { createIntake, type Intake } from './receiving/intake.ts';
import { poll } from './receiving/polling.ts';
import { UpdateFeedStatus } from './receiving/update-feed-status.ts';
import { watchWebhook } from './receiving/webhook.ts';
import { sweep } from './sweep.ts';
import { createMemberLookup } from './telegram/member-lookup.ts';
import { publishProfile } from './telegram/profile.ts';

export interface LeaderListener {
  /** Is called once updates can be taken in. `isFeedUp` tells whether they are arriving. */
  onOpen(receiver: { intake: Intake; isFeedUp(): boolean }): void;
  onFeedUp(): void;
}

/** Runs every part of an active gateway, until it is told to stop or loses the lease. */
export async function runWhileLeader(
  parts: GatewayParts,
  { lease, stopping, listener }: { lease: Lease; stopping: AbortSignal; listener: LeaderListener },
): Promise<void> {
  const ending = new AbortController();
  const end = (): void => ending.abort();
  stopping.addEventListener('abort', end);
  if (stopping.aborted) end();
  const gateway = createActiveGateway(parts, lease, ending);
  const running = adoptBot(gateway).then(() => runParts(gateway, listener, end));
  const renewing = lease.keep(gateway.ending, gateway.activity);
  await Promise.allSettled([renewing, running].map((loop) => loop.finally(end)));
  stopping.removeEventListener('abort', end);
}

/** Wires the parts together and runs them. It calls `end` if one of their loops stops. */
async function runParts(
  gateway: ActiveGateway,
  listener: LeaderListener,
  end: () => void,
): Promise<void> {
  const { store, queues, settings, telegram, clock, timers } = gateway;
  const isFeedUp = (): boolean => feed.since !== null;
  const wakeAll = (): void => {
    sender.wake();
    deadlines.wake();
  };

  const feed = new UpdateFeedStatus(clock, () => {
    deadlines.wake();
    if (isFeedUp()) listener.onFeedUp();
  });
  const stopWatchingClock = clock.onLeap?.(() => feed.markLeap());
  const runner = new CommandRunner(gateway, (nextDeadline) => {
    sender.wake();
    if (nextDeadline !== null) deadlines.wakeAt(nextDeadline);
  });
  const brokenGames = createBrokenGames(gateway, runner, wakeAll);
  const lostChats = createLostChats(store, runner, brokenGames);
  const sender = startSender(gateway, {
    store,
    runner,
    lostChats,
    isTelegramUp: isFeedUp,
    onBlockChange: () => deadlines.wake(),
  });
  const member = createMemberLookup(telegram.api, timers);
  const admission = createAdmission(gateway, sender.wake);
  const orders = new OrderRunner({
    ...gateway,
    runner,
    brokenGames,
    onAccessChange: admission.reset,
  });
  const inbox = createInbox(
    gateway,
    createUpdateHandler(gateway, {
      admission,
      runner,
      lostChats,
      brokenGames,
      member,
      wakeSender: sender.wake,
    }),
  );
  const deadlines = startDeadlines(gateway, { runner, inbox, feed, brokenGames });
  const wakeConsumer = queues.consume('outbound', 1, async (payload) => {
    if (outboundJobSchema.safeParse(upgrade('job', payload)).success) return sender.wake();
    await store.tasks.parkJob({ queue: 'outbound', payload, error: explainUnreadable(payload) });
  });

  async function receive(): Promise<void> {
    await inbox.recover();
    const intake = createIntake(gateway, { inbox, feed, sender });
    listener.onOpen({ intake, isFeedUp });
    const { webhook } = settings;
    await (webhook ? watchWebhook(gateway, webhook, feed) : poll(gateway, intake, feed));
  }

  publishProfile(telegram.api).catch((error) =>
    gateway.report(error, 'Could not set the menus and the profile'),
  );
  const loops = [receive(), sweep(gateway, { inbox, orders }, wakeAll)];
  await Promise.allSettled(loops.map((loop) => loop.finally(end)));

  // No proof will come now, so no deadline may go on waiting for one.
  feed.block();
  stopWatchingClock?.();
  await Promise.all([deadlines.stop(), inbox.drained(), wakeConsumer.stop(), sender.stop()]);
}

function createActiveGateway(
  parts: GatewayParts,
  lease: Lease,
  ending: AbortController,
): ActiveGateway {
  // The listener limit is lifted, since every chat that waits to try again listens to this signal.
  setMaxListeners(0, ending.signal);
  return {
    ...parts,
    store: parts.store.fenced(lease.epoch),
    ending: ending.signal,
    activity: new Activity(parts.timers, ending.signal),
    holdsLease: lease.isFresh,
    pause: (ms) => pause(ms, ending.signal, parts.timers),
    report(err, what, fields) {
      if (err instanceof LeaseLostError) ending.abort();
      else if (!ending.signal.aborted) parts.log.warn({ err, ...fields }, what);
    },
  };
}
