import { once } from 'node:events';
import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ApiResponse } from '@grammyjs/types';
import { ApiError, tooManyRequests } from '../telegram/api-error.ts';
import type { World } from '../telegram/world.ts';
import type { ApiCall, CallLog } from './call-log.ts';
import type { FaultEffect, Faults } from './faults.ts';
import * as chats from './methods/chats.ts';
import * as editing from './methods/editing.ts';
import type { Method, MethodParams } from './methods/method.ts';
import * as profile from './methods/profile.ts';
import * as sending from './methods/sending.ts';
import * as updates from './methods/updates.ts';
import { readParams } from './read-params.ts';

export interface ServerParts {
  token: string;
  readonly world: World;
  readonly faults: Faults;
  readonly log: CallLog;
  readonly monotonic: () => number;
}

type CallOutcome = { readonly result: unknown } | ApiError | 'dropped';

const METHODS: ReadonlyMap<string, Method> = new Map(
  Object.entries({ ...chats, ...editing, ...profile, ...sending, ...updates }),
);

/** Serves one request to `/bot<token>/<method>`. */
export async function serveCall(
  backend: ServerParts,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const hungUp = new AbortController();
  response.on('close', () => response.writableEnded || hungUp.abort());
  const url = new URL(request.url ?? '/', 'http://sandbox');
  const [, token, method = ''] = /^\/bot([^/]*)\/(\w+)$/.exec(url.pathname) ?? [];
  const read = await readParams(request, url).catch(asApiError);
  const answer = await answerCall(backend, { token, method, read, hungUp: hungUp.signal });
  if (!answer) {
    response.destroy();
    return;
  }
  response.writeHead(answer.ok ? 200 : answer.error_code, { 'content-type': 'application/json' });
  response.end(JSON.stringify(answer));
}

/** Logs and runs a call, under any fault that hits it. Null if the connection is to be cut. */
export async function answerCall(
  backend: ServerParts,
  request: { token?: string; method: string; read: MethodParams | ApiError; hungUp: AbortSignal },
): Promise<ApiResponse<unknown> | null> {
  const { token, method, read, hungUp } = request;
  const params = read instanceof ApiError ? {} : read;
  const chatId = params.chat_id === undefined ? undefined : Number(params.chat_id);
  const call: ApiCall = { method, params, chatId, at: backend.monotonic(), status: 0 };
  backend.log.record(call);

  const run = async (): Promise<unknown> => {
    if (read instanceof ApiError) throw read;
    if (token !== undefined && token !== backend.token) throw new ApiError(401, 'Unauthorized');
    const handler = METHODS.get(method);
    if (!handler) throw new ApiError(404, 'Not Found');
    return handler(backend.world, params, hungUp);
  };
  const attempt = (): Promise<CallOutcome> =>
    run().then(
      (result) => ({ result }),
      (error) => {
        backend.log.refuse(call);
        return asApiError(error);
      },
    );

  const hit = backend.faults.take(method, params);
  if (hit) call.fault = hit.failure.kind;
  backend.world.announce({ kind: 'traffic' });
  const outcome = hit ? underFault({ ...hit, attempt, hungUp }) : attempt();
  const answer = conclude(call, await outcome);
  backend.world.announce({ kind: 'traffic' });
  return answer;
}

async function underFault(options: {
  failure: FaultEffect;
  attempt: () => Promise<CallOutcome>;
  lifted: AbortSignal;
  hungUp: AbortSignal;
}): Promise<CallOutcome> {
  const { failure, attempt, lifted, hungUp } = options;
  switch (failure.kind) {
    case 'flood':
      return tooManyRequests(failure.retryAfter);
    case 'error':
      return new ApiError(failure.code, failure.description ?? STATUS_CODES[failure.code] ?? '');
    case 'delay':
      return sleep(failure.ms, undefined, { ref: false }).then(attempt);
    case 'hang':
      await Promise.race([once(lifted, 'abort'), once(hungUp, 'abort')]);
      return hungUp.aborted ? 'dropped' : attempt();
    case 'drop-before':
      return 'dropped';
    case 'drop-after':
      return attempt().then(() => 'dropped');
  }
}

function conclude(call: ApiCall, outcome: CallOutcome): ApiResponse<unknown> | null {
  if (outcome === 'dropped') return null;
  if (!(outcome instanceof ApiError)) {
    call.status = 200;
    return { ok: true, result: outcome.result };
  }
  const { code, message: description, parameters } = outcome;
  Object.assign(call, { status: code, description });
  return { ok: false, error_code: code, description, parameters };
}

function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(500, `Internal Server Error: ${error}`);
}
