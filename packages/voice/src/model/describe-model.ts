import type OpenAI from 'openai';
import { z } from 'zod';
import {
  classifyError,
  errorInBody,
  type ModelFailure,
  type ServerError,
  thrownError,
} from './failure.ts';

export type ModelDescription =
  | { readonly exists: true; readonly shutdownDate: string | null }
  | {
      readonly exists: false;
      /** `retired` means that the provider knows no such model; any other, that it did not say. */
      readonly failure: ModelFailure;
      /** The models that the provider lists instead, if it has no records of single ones. */
      readonly listed?: readonly string[];
    };

const recordSchema = z.object({ id: z.string(), shutdown_date: z.string().nullish().catch(null) });
const listSchema = z.object({ data: z.array(recordSchema) });
/** The statuses with which a server says that it has no such route. */
const NO_ROUTE = [400, 404, 405, 501];
const NO_SUCH_MODEL = /model_not_found/;

/** Looks a model up by its record, or in the list where there is none, as on llama.cpp. */
export async function describeModel(
  openai: OpenAI,
  model: string,
  signal: AbortSignal,
): Promise<ModelDescription> {
  async function get<T>(path: string, schema: z.ZodType<T>): Promise<T | ServerError> {
    try {
      const body = await openai.get(path, { signal });
      // A web page that is served at every path is no route either.
      return schema.safeParse(body).data ?? errorInBody(body) ?? { status: 404, words: '' };
    } catch (error) {
      return thrownError(error);
    }
  }

  const record = await get(`/models/${encodeURIComponent(model)}`, recordSchema);
  if ('id' in record) return { exists: true, shutdownDate: record.shutdown_date ?? null };
  if (!NO_ROUTE.includes(record.status) || NO_SUCH_MODEL.test(record.words)) {
    return { exists: false, failure: classifyError(record) };
  }

  const list = await get('/models', listSchema);
  if ('status' in list) {
    return {
      exists: false,
      failure: NO_ROUTE.includes(list.status) ? 'outage' : classifyError(list),
    };
  }
  const found = list.data.find(({ id }) => id === model || id === `${model}:latest`);
  if (found) return { exists: true, shutdownDate: found.shutdown_date ?? null };
  return { exists: false, failure: 'retired', listed: list.data.map(({ id }) => id) };
}
