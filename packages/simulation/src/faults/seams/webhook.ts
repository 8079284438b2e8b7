import type { Gateway } from '@golare/bot-gateway';
import type { WebhookNetwork } from '@golare/fake-telegram';
import type { FaultRun } from '../fault-run.ts';
import type { SimulatedProcess } from '../simulated-process.ts';

type PostedUpdate = Parameters<WebhookNetwork['post']>[1];

/** Nothing is ever sent to this address. */
export const WEBHOOK = { url: 'http://localhost/simulated', secret: 'simulated' };
const TELEGRAM_WAITS_MS = 60_000;
const SELF_TEST_WAITS_MS = 3000;

/** The public address of the gateways: a proxy that passes each post on to the active one. */
export class FaultyEndpoint implements WebhookNetwork {
  readonly #run: FaultRun;
  readonly #gateways = new Map<SimulatedProcess, Gateway>();
  #awayUntil = 0;

  constructor(run: FaultRun) {
    this.#run = run;
  }

  add(process: SimulatedProcess, gateway: Gateway): Gateway {
    this.#gateways.set(process, gateway);
    return gateway;
  }

  goAway(ms: number): void {
    this.#awayUntil = Math.max(this.#awayUntil, this.#run.schedule.now() + ms);
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.#run.schedule.after(ms, resolve));
  }

  async post(_target: unknown, update: PostedUpdate): Promise<number> {
    const { calendar, faults, recorder } = this.#run;
    const status = await this.#passOn(structuredClone(update), TELEGRAM_WAITS_MS);
    if (status !== 200) return status;
    recorder.sawConfirmed(update, calendar.now());
    return faults.strikes('webhook answer lost') ? 502 : 200;
  }

  /** The `fetch` with which a gateway posts to its own address. */
  fetchFor(process: SimulatedProcess): typeof fetch {
    return async (_url, init) => {
      const status = await this.#passOn(JSON.parse(String(init?.body)), SELF_TEST_WAITS_MS);
      await process.sleep(0);
      return new Response(null, { status });
    };
  }

  async #passOn(update: PostedUpdate, waitsMs: number): Promise<number> {
    const { schedule, dice } = this.#run;
    await this.sleep(dice.between(5, 60));
    // A suspended gateway may still take itself for the active one.
    const active = [...this.#gateways].filter(([{ alive }, each]) => alive && each.currentIntake());
    const [process, gateway] = dice.pick(active) ?? [];
    if (!process || !gateway || schedule.now() < this.#awayUntil) return 502;
    return new Promise((answer) => {
      schedule.after(waitsMs, () => answer(504));
      const forget = process.onDeath(() => answer(502));
      process.after(0, () => {
        const stored = gateway
          .currentIntake()?.([update])
          .then(() => 200);
        void Promise.resolve(stored ?? 503)
          .catch(() => 503)
          .then(answer)
          .finally(forget);
      });
    });
  }
}
