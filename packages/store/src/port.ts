import type { z } from 'zod';

export interface CallOptions {
  /** In place of the driver's own limit. */
  readonly timeoutMs?: number;
}

/** The one way to the database: a named SQL function, jsonb in and jsonb out, in one transaction. */
export interface Port {
  call(name: string, args: object, options?: CallOptions): Promise<unknown>;
  close(): Promise<void>;
}

/** Calls `golare_<operation>` and parses its answer. */
export type Call = <T>(
  operation: string,
  args: object,
  answer: z.ZodType<T>,
  options?: CallOptions,
) => Promise<T>;

/** Another gateway has taken over, so this one's write was refused. */
export class LeaseLostError extends Error {
  override readonly name = 'LeaseLostError';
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
export function createCall(port: Port, ambient: () => object): Call {
  return async (operation, args, answer, options) => {
    try {
      return answer.parse(
        await port.call(`golare_${operation}`, storable({ ...ambient(), ...args }), options),
      );
    } catch (error) {
      if (error instanceof Error && error.message.includes('golare: lease lost')) {
        throw new LeaseLostError('Another gateway holds the lease');
      }
      throw error;
    }
  };
}

/** The statement behind a call, for the drivers that speak SQL. */
export function statementFor(name: string): string {
  if (!/^golare_[a-z_]+$/.test(name)) throw new Error(`Not a store function: ${name}`);
  return `select ${name}($1::text::jsonb) as answer`;
}
