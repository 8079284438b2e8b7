import { connectTelegram, type Telegram, TelegramNetworkError } from '@golare/bot-gateway';
import type { BotApi } from '@golare/fake-telegram';
import type { TelegramSettings } from '@golare/runtime';
import type { FaultRun } from '../fault-run.ts';
import type { SeenUpdate } from '../recorder.ts';
import type { ServerCall, SimulatedProcess } from '../simulated-process.ts';
import { Connections } from './connections.ts';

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
  readonly signal?: AbortSignal;
}

interface Caller {
  readonly process: SimulatedProcess;
  readonly connections: Connections;
}

interface BotResponse {
  readonly ok: boolean;
  readonly result?: unknown;
}

const CALL_TIMEOUT_MS = 15_000;
const LOOK_EVERY_MS = 100;
const BAD_GATEWAY = { ok: false, error_code: 502, description: 'Bad Gateway' };
const TOO_MANY = { ok: false, error_code: 429, description: 'Too Many Requests' };

function networkError(code: string): Error {
  return new TelegramNetworkError('Network request failed!', { code });
}

function unlessAborted<T>(answer: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(networkError('ABORT_ERR'));
    signal?.addEventListener('abort', abort);
    answer.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

/** The local Bot API server, behind a bad network. */
export class FaultyTelegram {
  readonly #run: FaultRun;
  readonly #api: BotApi;
  readonly #connections = new Map<SimulatedProcess, Connections>();
  /** Only these can be confirmed: a tap of an earlier batch that is gone has expired at Telegram. */
  #lastBatch: readonly SeenUpdate[] = [];
  #awayUntil = 0;

  constructor(run: FaultRun, api: BotApi) {
    this.#run = run;
    this.#api = api;
  }

  goAway(ms: number): void {
    this.#awayUntil = this.#run.schedule.now() + ms;
  }

  silence(process: SimulatedProcess): void {
    this.#connections.get(process)?.silence();
  }

  async connect(process: SimulatedProcess, settings: TelegramSettings): Promise<Telegram> {
    const telegram = await connectTelegram(settings);
    const caller = { process, connections: new Connections(process) };
    this.#connections.set(process, caller.connections);
    const transformer: Transformer = (_overHttp, method, payload, signal) => {
      const request = { method, params: payload as CallParams, signal: signal as AbortSignal };
      const answer =
        method === 'getUpdates' ? this.#poll(caller, request) : this.#call(caller, request);
      return unlessAborted(answer, request.signal) as never;
    };
    for (const api of [telegram.api, telegram.polling]) api.config.use(transformer);
    return telegram;
  }

  /** The server would wait in real time, so the long poll's wait is made here. */
  async #poll(caller: Caller, request: BotRequest): Promise<BotResponse> {
    const { schedule } = this.#run;
    const { process, connections } = caller;
    const until = schedule.now() + (request.params.timeout ?? 0) * 1000;
    const atOnce = { ...request, params: { ...request.params, timeout: 0 } };
    const isIdle = (): boolean =>
      this.#api.updates.size === 0 && schedule.now() >= this.#awayUntil && !connections.isSilent;
    for (;;) {
      const response = await this.#call(caller, atOnce, until - schedule.now());
      if (!response.ok || (response.result as SeenUpdate[]).length > 0) return response;
      do {
        if (schedule.now() >= until) return response;
        await process.sleep(LOOK_EVERY_MS);
        if (request.signal?.aborted) return response;
      } while (isIdle());
    }
  }

  /** `pollsForMs` is how much longer than other calls this one may take. */
  #call(
    { process, connections }: Caller,
    request: BotRequest,
    pollsForMs = 0,
  ): Promise<BotResponse> {
    if (connections.isSilent) {
      return connections.hang(CALL_TIMEOUT_MS + pollsForMs, networkError('ETIMEDOUT'));
    }
    return process.call({
      effect: () => this.#serve(process, request),
      ...this.#route(request.method),
    });
  }

  #route(method: string): Partial<ServerCall<BotResponse>> {
    const { schedule, dice, faults } = this.#run;
    const now = schedule.now();
    const landsAfter = dice.between(5, 60);
    const cut = (code: string, after = landsAfter + 1): Partial<ServerCall<BotResponse>> => ({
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
    if (method === 'getUpdates') this.#sawPoll(params, response.result as SeenUpdate[]);
    if (!/^(send|edit)/.test(method)) return response;
    const { message_id: messageId } = response.result as CallParams;
    recorder.shown.set(`${params.chat_id}/${messageId}`, params.text ?? '');
    if (method.startsWith('send'))
      recorder.sawDelivery(process.name, params.chat_id ?? 0, process.moment());
    return response;
  }

  #sawPoll({ offset = 0 }: CallParams, updates: readonly SeenUpdate[]): void {
    const { recorder, calendar } = this.#run;
    for (const update of this.#lastBatch) {
      if (update.update_id < offset) recorder.sawConfirmed(update, calendar.now());
    }
    this.#lastBatch = updates;
  }
}
