import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { OPENAI_HABITS, type OpenAiHabits, refusalOf, wrapAnswer } from './openai-habits.ts';
import { contentFor, type OpenAiReply, sampleProse, schemaOf } from './openai-replies.ts';
import { type ChatRequest, checkChatRequest, type OpenAiError } from './openai-request.ts';

export type { ChatRequest, OpenAiReply };

export interface OpenAiServerOptions {
  readonly apiKey?: string;
  /** Model ids and their shutdown dates. Any other id is a 404. */
  readonly models?: Readonly<Record<string, string | null>>;
  /** Counts tokens for `usage`. The default guesses one token to four characters. */
  readonly countTokens?: (text: string) => number;
}

export interface OpenAiServer {
  /** The value for `OPENAI_BASE_URL`. */
  readonly url: string;
  readonly apiKey: string;
  /** Every well-formed chat request so far, oldest first. */
  readonly requests: readonly ChatRequest[];
  /** Replies for the next requests, one each. */
  enqueue(...replies: OpenAiReply[]): void;
  /** The reply whenever none is enqueued. */
  always(reply: OpenAiReply | ((request: ChatRequest) => OpenAiReply)): void;
  /** Behaves like another kind of server from now on. */
  adopt(habits: OpenAiHabits): void;
  close(): Promise<void>;
}

interface HttpReply {
  readonly status: number;
  readonly body: unknown;
}

const QUOTA: OpenAiError = {
  status: 429,
  message: 'You exceeded your current quota, please check your plan and billing details.',
  code: 'insufficient_quota',
};

/** A Chat Completions server on loopback that refuses what OpenAI refuses, or has other habits. */
export async function startOpenAiServer(options: OpenAiServerOptions = {}): Promise<OpenAiServer> {
  const { apiKey = 'sk-local-test', countTokens = (text) => Math.ceil(text.length / 4) } = options;
  const models = new Map(Object.entries(options.models ?? { 'gpt-6-luna': null }));
  const requests: ChatRequest[] = [];
  const script: OpenAiReply[] = [];
  let habits = OPENAI_HABITS;
  let standing: Parameters<OpenAiServer['always']>[0] = { kind: 'default' };

  async function complete(body: unknown): Promise<HttpReply | undefined> {
    const request = checkChatRequest(body);
    if ('status' in request) return failure(request);
    const serial = requests.push(request);
    if (!models.has(request.model)) return unknownModel(request.model);
    const refusal = refusalOf(request, habits);
    if (refusal) return failure(refusal);
    const reply = script.shift() ?? (typeof standing === 'function' ? standing(request) : standing);
    if (reply.delayMs) await sleep(reply.delayMs, undefined, { ref: false });
    if (reply.after) await reply.after;
    if (reply.kind === 'hang') return undefined;
    if (reply.kind === 'quota') return failure(QUOTA);
    if (reply.kind === 'error') return (habits.errorsIn200 ? failureIn200 : failure)(reply.failure);
    return { status: 200, body: completion(request, reply, { serial, countTokens, habits }) };
  }

  async function route(request: IncomingMessage): Promise<HttpReply | undefined> {
    if (request.headers.authorization !== `Bearer ${apiKey}`) {
      return failure({ status: 401, message: 'Incorrect API key.', code: 'invalid_api_key' });
    }
    const endpoint = `${request.method} ${request.url}`;
    if (endpoint === 'POST /v1/chat/completions') return complete(await json(request));
    if (endpoint === 'GET /v1/models') {
      return {
        status: 200,
        body: { object: 'list', data: [...models.keys()].map((id) => ({ id })) },
      };
    }
    const id = /^GET \/v1\/models\/(.+)$/.exec(endpoint)?.[1];
    if (id === undefined || habits.listsOnly) {
      return failure({ status: 404, message: `Invalid URL (${endpoint})` });
    }
    if (!models.has(id)) return unknownModel(id);
    return { status: 200, body: { id, object: 'model', shutdown_date: models.get(id) } };
  }

  const server = createServer((request, response) => {
    void route(request)
      .catch((error: unknown) => failure({ status: 400, message: String(error) }))
      .then((answer) => answer && send(response, answer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    apiKey,
    requests,
    enqueue: (...replies) => void script.push(...replies),
    always: (reply) => {
      standing = reply;
    },
    adopt: (next) => {
      habits = next;
    },
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

interface ReplyWriter {
  readonly serial: number;
  readonly countTokens: (text: string) => number;
  readonly habits: OpenAiHabits;
}

function completion(
  request: ChatRequest,
  reply: OpenAiReply,
  { serial, countTokens, habits }: ReplyWriter,
): unknown {
  const answer = contentOf(request, reply, serial);
  const whole = answer && wrapAnswer(answer, schemaOf(request) !== undefined, habits);
  const cap =
    request.max_tokens ?? (habits.readsOnlyMaxTokens ? null : request.max_completion_tokens);
  const share = Math.min((cap ?? Infinity) / countTokens(whole ?? ''), 1);
  const content = whole?.slice(0, whole.length * share) ?? null;
  const refusal = reply.kind === 'refusal' ? "I'm sorry, I can't help with that." : null;
  // A response schema is billed as input too.
  const schema = JSON.stringify(request.response_format?.json_schema) ?? '';
  const input = countTokens(request.messages.map(({ content }) => content).join('\n') + schema);
  const output = countTokens(content ?? '');
  return {
    id: `chatcmpl-${serial}`,
    object: 'chat.completion',
    model: request.model,
    system_fingerprint: habits.fingerprint,
    choices: [
      {
        index: 0,
        message: { role: 'assistant', content, refusal },
        finish_reason: reply.kind === 'length' || share < 1 ? 'length' : 'stop',
      },
    ],
    usage: {
      prompt_tokens: input,
      completion_tokens: output,
      total_tokens: input + output,
      prompt_tokens_details: { cached_tokens: 0 },
    },
  };
}

function contentOf(request: ChatRequest, reply: OpenAiReply, serial: number): string | null {
  if (reply.kind === 'refusal') return null;
  if (reply.kind === 'raw') return reply.content;
  const whole = contentFor(request, reply.kind === 'say' ? reply.text : sampleProse(serial));
  return reply.kind === 'length' ? whole.slice(0, whole.length / 2) : whole;
}

function unknownModel(id: string): HttpReply {
  return failure({
    status: 404,
    message: `The model \`${id}\` does not exist or you do not have access to it.`,
    code: 'model_not_found',
  });
}

function failureIn200({ status, message }: OpenAiError): HttpReply {
  return { status: 200, body: { error: { code: status, message } } };
}

function failure({ status, message, code, param, body }: OpenAiError): HttpReply {
  if (body) return { status, body };
  const type = code === 'insufficient_quota' ? code : 'invalid_request_error';
  return { status, body: { error: { message, type, param: param ?? null, code: code ?? null } } };
}

function send(response: ServerResponse, { status, body }: HttpReply): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
