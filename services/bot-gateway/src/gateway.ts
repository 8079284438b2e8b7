import type { IncomingMessage, ServerResponse } from 'node:http';
import { systemTimers } from '@golare/runtime';
import type { GatewayParts } from './duty.ts';
import { Lanes } from './lanes.ts';
import { awaitLease } from './lease.ts';
import { serveWebhook } from './receiving/webhook.ts';
import { drawPicture } from './sending/next-call.ts';
import { type ShiftWatcher, workShift } from './shift.ts';

/** What only a simulation replaces. */
type Seams = Pick<GatewayParts, 'timers' | 'draw'>;

export interface GatewayOptions extends Omit<GatewayParts, keyof Seams>, Partial<Seams> {}

export interface Gateway {
  /** `standby`: another gateway is active. `connecting`: this one is, but does not hear Telegram. */
  status(): 'active' | 'connecting' | 'standby';
  /** Resolves when it first hears Telegram, or finds that it must stand by. */
  readonly started: Promise<void>;
  /** Serves a webhook delivery and gives true, or leaves any other request and gives false. */
  serve(request: IncomingMessage, response: ServerResponse): Promise<boolean>;
  stop(): Promise<void>;
}

/** Works whenever it holds the lease, and waits for it otherwise. */
export function startGateway(options: GatewayOptions): Gateway {
  // One picture at a time: a canvas takes megabytes, and many games end at 21:00.
  const easel = new Lanes<'easel'>();
  const draw: Seams['draw'] = (recap) => easel.run('easel', () => drawPicture(recap));
  const parts = { timers: systemTimers, draw, ...options };
  const { store, telegram, settings, alone, timers, log } = parts;
  const stopping = new AbortController();
  let shift: Parameters<ShiftWatcher['onOpen']>[0] | null = null;
  let markStarted = (): void => undefined;
  const started = new Promise<void>((resolve) => {
    markStarted = resolve;
  });
  const watcher: ShiftWatcher = {
    onOpen(opened) {
      shift = opened;
    },
    onHearing: markStarted,
  };
  const onWaiting = (): void => {
    log.info('Standing by until the lease is free');
    markStarted();
  };

  async function run(): Promise<void> {
    const bid = { store, botId: telegram.me.id, alone, timers, log, onWaiting };
    for (;;) {
      const lease = await awaitLease(bid, stopping.signal);
      if (!lease) return;
      log.info({ epoch: lease.epoch }, 'This gateway is active');
      await workShift(parts, { lease, stopping: stopping.signal, watcher });
      shift = null;
      await lease.release();
      if (!stopping.signal.aborted) log.warn({ epoch: lease.epoch }, 'Lost the lease');
    }
  }
  const running = run();

  return {
    started,
    status() {
      if (!shift) return 'standby';
      return shift.isHearing() ? 'active' : 'connecting';
    },
    async serve(request, response) {
      const { webhook } = settings;
      const path = request.url?.split('?')[0];
      if (!webhook || request.method !== 'POST' || path !== new URL(webhook.url).pathname)
        return false;
      await serveWebhook(request, response, {
        secret: webhook.secret,
        intake: shift?.intake ?? null,
      });
      return true;
    },
    async stop() {
      stopping.abort();
      await running;
    },
  };
}
