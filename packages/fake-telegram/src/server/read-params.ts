import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { Busboy } from '@fastify/busboy';
import { badRequest } from '../telegram/api-error.ts';
import type { MethodParams } from './methods/method.ts';

/** A call's parameters, from the query string and a JSON, form or multipart body. */
export async function readParams(request: IncomingMessage, url: URL): Promise<MethodParams> {
  const type = request.headers['content-type'] ?? '';
  const body = await buffer(request);
  const query = Object.fromEntries(url.searchParams);
  if (body.length === 0) return query;
  try {
    return { ...query, ...(await parseBody(body, type)) };
  } catch {
    throw badRequest("can't parse the request body");
  }
}

async function parseBody(body: Buffer, type: string): Promise<MethodParams> {
  if (type.startsWith('multipart/form-data')) return parseMultipart(body, type);
  const text = new TextDecoder('utf-8', { fatal: true }).decode(body);
  if (type.startsWith('application/json')) return JSON.parse(text);
  return Object.fromEntries(new URLSearchParams(text));
}

async function parseMultipart(body: Buffer, type: string): Promise<MethodParams> {
  const fields = new Map<string, unknown>();
  const files: Promise<unknown>[] = [];
  await new Promise<void>((resolve, reject) => {
    new Busboy({ headers: { 'content-type': type } })
      .on('field', (name, value) => fields.set(name, value))
      .on('file', (name, stream) => {
        files.push(buffer(stream).then((bytes) => fields.set(name, bytes), reject));
      })
      .on('finish', resolve)
      .on('error', reject)
      .end(body);
  });
  await Promise.all(files);
  const attached = (value: unknown): unknown =>
    typeof value === 'string' && value.startsWith('attach://')
      ? fields.get(value.slice('attach://'.length))
      : value;
  return Object.fromEntries([...fields].map(([name, value]) => [name, attached(value)]));
}
