import type { RunningService } from '@golare/host';
import { Router } from 'express';
import type { GatewayParts } from './active-gateway.ts';
import { awaitLease } from './lease.ts';
import type { Intake } from './receiving/intake.ts';
import { webhookRoute } from './receiving/webhook-route.ts';
import { type LeaderListener, runWhileLeader } from './run-while-leader.ts';

export interface Gateway extends Required<RunningService> {
  /** Resolves when updates first arrive from Telegram, or when the gateway must stand by. */
  readonly started: Promise<void>;
  /** Gives what stores a webhook's updates, or null while the gateway stands by. */
  currentIntake(): Intake | null;
}

/** Starts a gateway, which is active while it holds the lease and waits for it otherwise. */
export function startGateway(parts: GatewayParts): Gateway {
  const { store, telegram, settings, isEmbedded, timers, log } = parts;
  const stopping = new AbortController();
  let receiver: Parameters<LeaderListener['onOpen']>[0] | null = null;
  let markStarted = (): void => undefined;
  const started = new Promise<void>((resolve) => {
    markStarted = resolve;
  });
  const listener: LeaderListener = {
    onOpen(opened) {
      receiver = opened;
    },
    onFeedUp: markStarted,
  };
  const onWaiting = (): void => {
    log.info('Standing by until the lease is free');
    markStarted();
  };

  async function run(): Promise<void> {
    const leaseRequest = { store, botId: telegram.me.id, isEmbedded, timers, log, onWaiting };
    for (;;) {
      const lease = await awaitLease(leaseRequest, stopping.signal);
      if (!lease) return;
      log.info({ epoch: lease.epoch }, 'This gateway is active');
      await runWhileLeader(parts, { lease, stopping: stopping.signal, listener });
      receiver = null;
      await lease.release();
      if (!stopping.signal.aborted) log.warn({ epoch: lease.epoch }, 'Lost the lease');
    }
  }
  const running = run();
  const currentIntake = (): Intake | null => receiver?.intake ?? null;

  return {
    name: 'gateway',
    description: `as @${telegram.me.username}`,
    started,
    currentIntake,
    status() {
      if (!receiver) return 'standby';
      return receiver.isFeedUp() ? 'active' : 'connecting';
    },
    serve: settings.webhook ? webhookRoute(settings.webhook, currentIntake) : Router(),
    async stop() {
      stopping.abort();
      await running;
    },
  };
}
