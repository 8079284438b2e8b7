import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { ApiResponse } from '@grammyjs/types';
import type { Conversation } from './driver/conversation.ts';
import { Group, type GroupOptions } from './driver/group.ts';
import { Person, type PersonOptions } from './driver/person.ts';
import { type Found, type WaitOptions, waitFor } from './driver/wait-for.ts';
import { type ApiCall, CallLog } from './server/call-log.ts';
import { type Fault, Faults, type InjectedFault } from './server/faults.ts';
import type { MethodParams } from './server/methods/method.ts';
import { answerCall, type ServerParts, serveCall } from './server/serve-call.ts';
import { type Limits, TELEGRAM_LIMITS } from './telegram/rate-limits.ts';
import type { UpdateQueue } from './telegram/update-queue.ts';
import { OVER_HTTP, type WebhookNetwork } from './telegram/webhook.ts';
import { type SavedChats, World } from './telegram/world.ts';

export interface BotApiOptions {
  readonly token?: string;
  /** The rate limits, which are Telegram's own unless given. */
  readonly limits?: Partial<Limits>;
  /** The clock that dates messages and expires updates and taps. */
  readonly now?: () => number;
  /** The clock that the rate limits run on. */
  readonly monotonic?: () => number;
  readonly port?: number;
  /** The first update's id. It is random unless given, so that a bot does not skip it as seen. */
  readonly firstUpdateId?: number;
  /** Carries updates to a webhook, in place of HTTP and real time. */
  readonly webhookNetwork?: WebhookNetwork;
}

/** A running Bot API server, and the people on the other side of it. */
export interface BotApi {
  /** The value for `TELEGRAM_API_ROOT`. */
  readonly url: string;
  readonly token: string;
  readonly bot: World['bot'];
  readonly calls: readonly ApiCall[];
  /** Calls that Telegram would have refused. Injected faults are not among them. */
  readonly refusals: readonly ApiCall[];
  /** `size` counts the updates that the bot has not confirmed. */
  readonly updates: Pick<UpdateQueue, 'size' | 'nextId' | 'push' | 'restartIds'>;
  person(name: string, options?: PersonOptions): Person;
  group(options: GroupOptions): Group;
  inject(fault: Fault): InjectedFault;
  /** Serves the bot of another token from now on, which nobody has started and no group has added. */
  replaceBot(token: string): void;
  saveChats(): SavedChats;
  /** Fills the chats again, once the same people and groups have been created in the same order. */
  restoreChats(saved: SavedChats): void;
  /** A call without HTTP, with a photo as a Buffer. It rejects where the connection would be cut. */
  call(method: string, params: MethodParams, signal?: AbortSignal): Promise<ApiResponse<unknown>>;
  /** Waits for a result. It checks after every call or change, or only after those `in` some chats. */
  waitFor<T>(
    look: () => T,
    options?: WaitOptions & { readonly in?: readonly Conversation[] },
  ): Promise<Found<T>>;
  close(): Promise<void>;
}

const DEFAULT_TOKEN = '7000000001:sandbox-token-that-works-nowhere-else';

/** Starts a Bot API server on loopback that refuses what Telegram refuses. */
export async function startBotApi(options: BotApiOptions = {}): Promise<BotApi> {
  const backend = createBackend(options);
  const { world, faults, log } = backend;
  const server = createServer((request, response) => {
    serveCall(backend, request, response).catch(() => response.destroy());
  });
  // Closing an idle connection would race with a client that is about to reuse it.
  server.keepAliveTimeout = 0;
  await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    get token() {
      return backend.token;
    },
    get bot() {
      return world.bot;
    },
    calls: log.calls,
    refusals: log.refusals,
    updates: world.updates,
    person: (name, details = {}) => new Person(world, name, details),
    group: (details) => new Group(world, details),
    inject: (fault) => faults.inject(fault),
    saveChats: () => world.saveChats(),
    restoreChats: (saved) => world.restoreChats(saved),
    replaceBot(token) {
      const id = botIdOf(token);
      backend.token = token;
      world.replaceBot({ ...world.bot, id, username: `golare_${id}_bot` });
    },
    call: async (method, read, hungUp = new AbortController().signal) => {
      const answer = await answerCall(backend, { method, read, hungUp });
      if (!answer) throw new Error(`The connection was cut during ${method}.`);
      return JSON.parse(JSON.stringify(answer));
    },
    waitFor: (look, wait = {}) =>
      waitFor(world, look, { ...wait, chats: wait.in?.map(({ chat }) => chat) }),
    close: async () => {
      world.webhook?.stop();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

function botIdOf(token: string): number {
  const id = Number.parseInt(token, 10);
  if (!(id > 0)) throw new Error('A bot token begins with the id of its bot, as in 123:abc.');
  return id;
}

function createBackend(options: BotApiOptions): ServerParts {
  const { token = DEFAULT_TOKEN, now = Date.now, monotonic = () => performance.now() } = options;
  const world = new World({
    bot: { id: botIdOf(token), is_bot: true, first_name: 'Guzman', username: 'golare_sandbox_bot' },
    limits: { ...TELEGRAM_LIMITS, ...options.limits },
    firstUpdateId: options.firstUpdateId ?? randomInt(100_000_000, 900_000_000),
    webhookNetwork: options.webhookNetwork ?? OVER_HTTP,
    now,
    monotonic,
  });
  return { token, world, monotonic, faults: new Faults(), log: new CallLog() };
}
