import { reasonOf, UserError } from '@golare/runtime';
import type { z } from 'zod';

/** The limit for calls that take as long as the database is large, such as a backup's. */
export const LONGEST_CALL_MS = 3_600_000;

export interface CallOptions {
  /** In place of the driver's own limit. */
  readonly timeoutMs?: number;
}

/** The one way to the database: a named SQL function, JSON in and JSON out, in one transaction. */
export interface Port {
  call(name: string, args: object, options?: CallOptions): Promise<unknown>;
  close(): Promise<void>;
}

/** Calls `golare_<operation>` and parses its answer. */
export type CallFunction = <T>(
  operation: string,
  args: object,
  answer: z.ZodType<T>,
  options?: CallOptions,
) => Promise<T>;

/** Another gateway has taken over, so this one's write was refused. */
export class LeaseLostError extends Error {
  override readonly name = 'LeaseLostError';
}

/** The call did not get through, or its answer did not, so the same call may well work later. */
export class DatabaseAwayError extends Error {
  override readonly name = 'DatabaseAwayError';
}

/** No code at all, a socket's, or Postgres's and the Data API's for trouble that passes. */
const PASSING_CODE = /^($|E[A-Z_]+$|08|25006|40|53|55P03|57|58|PGRST00)/;

function explain(error: unknown): unknown {
  if (!(error instanceof Error) || error instanceof UserError) return error;
  if (error.message.includes('golare: lease lost')) {
    return new LeaseLostError('Another gateway holds the lease');
  }
  const code = 'code' in error ? String(error.code ?? '') : '';
  return PASSING_CODE.test(code) ? new DatabaseAwayError(reasonOf(error), { cause: error }) : error;
}

/** How `JSON.stringify` writes NUL and lone surrogates, both of which jsonb refuses. */
const UNSTORABLE = /\\u0000|\\ud[89a-f]/;

function storable(args: object): object {
  const json = JSON.stringify(args);
  if (!UNSTORABLE.test(json)) return args;
  return JSON.parse(json, (_key, value: unknown) =>
    typeof value === 'string' ? value.replaceAll('\0', '').toWellFormed() : value,
  );
}

/** `ambient` gives what goes with every call, such as the time. */
export function createCall(port: Port, ambient: () => object): CallFunction {
  return async (operation, args, answer, options) => {
    const calling = port.call(`golare_${operation}`, storable({ ...ambient(), ...args }), options);
    return answer.parse(await calling.catch((error: unknown) => Promise.reject(explain(error))));
  };
}

/** The statement behind a call, for the drivers that speak SQL. */
export function statementFor(name: string): string {
  if (!/^golare_[a-z_]+$/.test(name)) throw new Error(`Not a store function: ${name}`);
  return `select ${name}($1::text::jsonb) as answer`;
}
