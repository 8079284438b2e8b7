import { connectTelegram, type Telegram, TelegramNetworkError } from '@golare/bot-gateway';
import type { BotApi } from '@golare/fake-telegram';
import type { TelegramSettings } from '@golare/runtime';
import type { FaultRun } from '../fault-run.ts';
import type { SimulatedProcess, Trip } from '../simulated-process.ts';

type Transformer = Parameters<Telegram['api']['config']['use']>[0];

interface CallParams {
  readonly chat_id?: number;
  readonly message_id?: number;
  readonly text?: string;
  readonly photo?: { toRaw(): Promise<Uint8Array> };
  readonly offset?: number;
  readonly timeout?: number;
}

interface BotRequest {
  readonly method: string;
  readonly params: CallParams;
}

interface BotResponse {
  readonly ok: boolean;
  readonly result?: unknown;
}

interface PolledUpdate {
  readonly update_id: number;
  readonly message?: { readonly text?: string };
  readonly callback_query?: object;
}

const CALL_TIMEOUT_MS = 15_000;
const LOOK_EVERY_MS = 50;
const BAD_GATEWAY = { ok: false, error_code: 502, description: 'Bad Gateway' };
const TOO_MANY = { ok: false, error_code: 429, description: 'Too Many Requests' };

function networkError(code: string): Error {
  return new TelegramNetworkError('Network request failed!', { code });
}

/** The local Bot API server, behind a bad network. */
export class FaultyTelegram {
  readonly #run: FaultRun;
  readonly #api: BotApi;
  /** Only these can be confirmed: a tap of an earlier batch that is gone has expired at Telegram. */
  #lastBatch: readonly PolledUpdate[] = [];
  #awayUntil = 0;

  constructor(run: FaultRun, api: BotApi) {
    this.#run = run;
    this.#api = api;
  }

  goAway(ms: number): void {
    this.#awayUntil = this.#run.schedule.now() + ms;
  }

  async connect(process: SimulatedProcess, settings: TelegramSettings): Promise<Telegram> {
    const telegram = await connectTelegram(settings);
    const transformer: Transformer = (_overHttp, method, payload, signal) => {
      const request = { method, params: payload as CallParams };
      const answer =
        method === 'getUpdates'
          ? this.#poll(process, request, () => signal?.aborted ?? false)
          : this.#call(process, request);
      return answer as never;
    };
    for (const api of [telegram.api, telegram.polling]) api.config.use(transformer);
    return telegram;
  }

  /** The server would wait in real time, so the long poll's wait is made here. */
  async #poll(
    process: SimulatedProcess,
    request: BotRequest,
    isAborted: () => boolean,
  ): Promise<BotResponse> {
    const until = process.now() + (request.params.timeout ?? 0) * 1000;
    const atOnce = { ...request, params: { ...request.params, timeout: 0 } };
    for (;;) {
      const response = await this.#call(process, atOnce);
      if (!response.ok || (response.result as PolledUpdate[]).length > 0) return response;
      while (this.#api.updates.size === 0 && process.now() >= this.#awayUntil) {
        if (process.now() >= until) return response;
        if (isAborted()) throw networkError('ABORT_ERR');
        await new Promise<void>((resolve) => process.after(LOOK_EVERY_MS, resolve));
      }
    }
  }

  #call(process: SimulatedProcess, request: BotRequest): Promise<BotResponse> {
    return process.call({
      effect: () => this.#serve(process, request),
      ...this.#route(request.method),
    });
  }

  #route(method: string): Partial<Trip<BotResponse>> {
    const { schedule, dice, faults } = this.#run;
    const now = schedule.now();
    const landsAfter = dice.between(5, 60);
    const cut = (code: string, after = landsAfter + 1): Partial<Trip<BotResponse>> => ({
      failure: { after, error: networkError(code) },
    });
    if (now < this.#awayUntil) return cut('ECONNREFUSED');
    const crash =
      /^(send|edit)/.test(method) &&
      faults.strikes('crash before the effect', 'crash after the effect');
    if (crash) return { landsAfter, crash };
    if (faults.strikes('Telegram 502')) return { landsAfter, effect: async () => BAD_GATEWAY };
    if (faults.strikes('Telegram answer lost')) return { landsAfter, ...cut('ECONNRESET') };
    if (faults.strikes('Telegram 429')) {
      const parameters = { retry_after: dice.between(1, 8) };
      return { landsAfter, effect: async () => ({ ...TOO_MANY, parameters }) };
    }
    if (!faults.strikes('Telegram call hangs')) return { landsAfter };
    return cut('ETIMEDOUT', CALL_TIMEOUT_MS);
  }

  async #serve(process: SimulatedProcess, { method, params }: BotRequest): Promise<BotResponse> {
    const { recorder } = this.#run;
    const photo = params.photo && Buffer.from(await params.photo.toRaw());
    const response = await this.#api.call(method, { ...params, photo });
    if (!response.ok) return response;
    if (method === 'getUpdates') this.#sawPoll(params, response.result as PolledUpdate[]);
    if (!/^(send|edit)/.test(method)) return response;
    const { message_id: messageId } = response.result as CallParams;
    recorder.shown.set(`${params.chat_id}/${messageId}`, params.text ?? '');
    if (method.startsWith('send'))
      recorder.sawDelivery(process.name, params.chat_id ?? 0, process.now());
    return response;
  }

  #sawPoll({ offset = 0 }: CallParams, updates: readonly PolledUpdate[]): void {
    const { recorder, schedule } = this.#run;
    for (const { update_id: id, message, callback_query: tap } of this.#lastBatch) {
      if (id >= offset) continue;
      if (tap ?? message?.text)
        recorder.confirmed.set(id, { text: message?.text, at: schedule.now() });
    }
    this.#lastBatch = updates;
  }
}
