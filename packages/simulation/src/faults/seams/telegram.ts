import { connectTelegram, type Telegram, TelegramNetworkError } from '@golare/bot-gateway';
import type { BotApi } from '@golare/fake-telegram';
import type { TelegramSettings } from '@golare/runtime';
import type { FaultRun } from '../fault-run.ts';
import type { SimulatedProcess, Trip } from '../simulated-process.ts';

type Transformer = Parameters<Telegram['api']['config']['use']>[0];

interface Params {
  readonly chat_id?: number;
  readonly message_id?: number;
  readonly text?: string;
  readonly photo?: { toRaw(): Promise<Uint8Array> };
  readonly offset?: number;
  readonly timeout?: number;
}

interface Request {
  readonly method: string;
  readonly params: Params;
}

interface Response {
  readonly ok: boolean;
  readonly result?: unknown;
}

interface Update {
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

/** The sandbox's Bot API server, behind a bad network. */
export class FaultyTelegram {
  readonly #stage: FaultRun;
  readonly #api: BotApi;
  /** Only these can be confirmed: a tap of an earlier batch that is gone has expired at Telegram. */
  #lastBatch: readonly Update[] = [];
  #awayUntil = 0;

  constructor(stage: FaultRun, api: BotApi) {
    this.#stage = stage;
    this.#api = api;
  }

  goAway(ms: number): void {
    this.#awayUntil = this.#stage.schedule.now() + ms;
  }

  async connect(host: SimulatedProcess, settings: TelegramSettings): Promise<Telegram> {
    const telegram = await connectTelegram(settings);
    const transformer: Transformer = (_overHttp, method, payload, signal) => {
      const request = { method, params: payload as Params };
      const answer =
        method === 'getUpdates'
          ? this.#poll(host, request, () => signal?.aborted ?? false)
          : this.#call(host, request);
      return answer as never;
    };
    for (const api of [telegram.api, telegram.polling]) api.config.use(transformer);
    return telegram;
  }

  /** The server would wait in real time, so the long poll's wait is made here. */
  async #poll(
    host: SimulatedProcess,
    request: Request,
    isAborted: () => boolean,
  ): Promise<Response> {
    const until = host.now() + (request.params.timeout ?? 0) * 1000;
    const atOnce = { ...request, params: { ...request.params, timeout: 0 } };
    for (;;) {
      const response = await this.#call(host, atOnce);
      if (!response.ok || (response.result as Update[]).length > 0) return response;
      while (this.#api.updates.size === 0 && host.now() >= this.#awayUntil) {
        if (host.now() >= until) return response;
        if (isAborted()) throw networkError('ABORT_ERR');
        await new Promise<void>((resolve) => host.after(LOOK_EVERY_MS, resolve));
      }
    }
  }

  #call(host: SimulatedProcess, request: Request): Promise<Response> {
    return host.call({ effect: () => this.#serve(host, request), ...this.#route(request.method) });
  }

  #route(method: string): Partial<Trip<Response>> {
    const { schedule, dice, weather, recorder } = this.#stage;
    const now = schedule.now();
    const landsAfter = dice.between(5, 60);
    const cut = (code: string, after = landsAfter + 1): Partial<Trip<Response>> => ({
      failure: { after, error: networkError(code) },
    });
    if (now < this.#awayUntil) return cut('ECONNREFUSED');
    const crash =
      /^(send|edit)/.test(method) &&
      weather.strikes('crash before the effect', 'crash after the effect');
    if (crash) return { landsAfter, crash };
    if (weather.strikes('Telegram 502')) return { landsAfter, effect: async () => BAD_GATEWAY };
    if (weather.strikes('Telegram answer lost')) return { landsAfter, ...cut('ECONNRESET') };
    if (weather.strikes('Telegram 429')) {
      const parameters = { retry_after: dice.between(1, 8) };
      return { landsAfter, effect: async () => ({ ...TOO_MANY, parameters }) };
    }
    if (!weather.strikes('Telegram call hangs')) return { landsAfter };
    if (method === 'getUpdates')
      recorder.deafness.push({ from: now, until: now + CALL_TIMEOUT_MS });
    return cut('ETIMEDOUT', CALL_TIMEOUT_MS);
  }

  async #serve(host: SimulatedProcess, { method, params }: Request): Promise<Response> {
    const { recorder } = this.#stage;
    const photo = params.photo && Buffer.from(await params.photo.toRaw());
    const response = await this.#api.call(method, { ...params, photo });
    if (!response.ok) return response;
    if (method === 'getUpdates') this.#sawPoll(params, response.result as Update[]);
    if (!/^(send|edit)/.test(method)) return response;
    const { message_id: messageId } = response.result as Params;
    recorder.shown.set(`${params.chat_id}/${messageId}`, params.text ?? '');
    if (method.startsWith('send')) recorder.sawDelivery(host.name, params.chat_id ?? 0, host.now());
    return response;
  }

  #sawPoll({ offset = 0 }: Params, updates: readonly Update[]): void {
    const { recorder, schedule } = this.#stage;
    for (const { update_id: id, message, callback_query: tap } of this.#lastBatch) {
      if (id >= offset) continue;
      if (tap ?? message?.text)
        recorder.confirmed.set(id, { text: message?.text, at: schedule.now() });
    }
    this.#lastBatch = updates;
  }
}
