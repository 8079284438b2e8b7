import OpenAI, { type APIError } from 'openai';
import {
  bodyOf,
  type CompletionRequest,
  changeForRefusal,
  changeForReply,
  type Dialect,
  guessChange,
  OPENAI_DIALECT,
} from './dialect.ts';
import {
  classifyError,
  errorInBody,
  mayRefuseField,
  type ServerError,
  type ServiceFailure,
  thrownError,
} from './failure.ts';
import { type Reply, readReply } from './reply.ts';

export type { CompletionRequest, Prompt } from './dialect.ts';

export type Exchange =
  | Reply
  | { readonly outcome: ServiceFailure | 'filtered' | 'aborted'; readonly tokens?: undefined };

export type Transport = (request: CompletionRequest, signal: AbortSignal) => Promise<Exchange>;

/** The SDK, except that it keeps an error's body when that has no `error` field, as vLLM's lacks. */
export class CompatibleOpenAi extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    message: string | undefined,
    headers: Headers,
  ): APIError {
    const isWrapped = typeof body === 'object' && body !== null && 'error' in body;
    return super.makeStatusError(status, isWrapped ? body : { error: body }, message, headers);
  }
}

/**
 * Creates a function that gets one completion and never throws. A request that is refused for its
 * fields, which costs nothing, is sent again without them, and that is remembered for the model.
 */
export function createTransport(openai: OpenAI): Transport {
  const dialects = new Map<string, Dialect>();
  const dialectOf = (model: string): Dialect => dialects.get(model) ?? OPENAI_DIALECT;
  const learn = (model: string, change: Partial<Dialect> | null): void =>
    void dialects.set(model, { ...dialectOf(model), ...change });

  async function post(
    request: CompletionRequest,
    dialect: Dialect,
    signal: AbortSignal,
  ): Promise<Reply | ServerError> {
    try {
      const body = await openai.chat.completions.create(bodyOf(request, dialect), { signal });
      return errorInBody(body) ?? readReply(body) ?? { status: 0, words: '' };
    } catch (error) {
      return thrownError(error);
    }
  }

  return async (request, signal) => {
    // A guess is kept only once it has worked, since the prompt itself may be what was refused.
    let guessed: Partial<Dialect> = {};
    // Every change moves a field one way down a short list, so this ends.
    for (let sent = dialectOf(request.model); ; ) {
      const answer = await post(request, sent, signal);
      if ('outcome' in answer) {
        learn(request.model, { ...guessed, ...changeForReply(answer.signs, request, sent) });
        return answer;
      }
      if (signal.aborted) return { outcome: 'aborted' };
      const outcome = classifyError(answer);
      const named = mayRefuseField(answer) ? changeForRefusal(answer.words, request, sent) : null;
      const change = named ?? (outcome === 'bad_request' ? guessChange(request, sent) : null);
      if (!change) return { outcome };
      learn(request.model, named);
      guessed = { ...guessed, ...change };
      sent = { ...sent, ...change };
    }
  };
}
