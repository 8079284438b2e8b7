import type { MethodParams } from './methods/method.ts';

export type FaultEffect =
  | { readonly kind: 'flood'; readonly retryAfter: number }
  | { readonly kind: 'error'; readonly code: number; readonly description?: string }
  | { readonly kind: 'delay'; readonly ms: number }
  /** No effect and no answer, until the caller gives up or the fault is lifted. */
  | { readonly kind: 'hang' }
  /** The connection is cut, before or after the call has had its effect. */
  | { readonly kind: 'drop-before' | 'drop-after' };

export type Fault = FaultEffect & {
  /** Every method, unless given. */
  readonly method?: string;
  readonly chatId?: number;
  readonly when?: (params: MethodParams) => boolean;
  /** How many calls it hits: one, unless given. */
  readonly times?: number;
};

export interface InjectedFault {
  readonly hits: number;
  /** Ends the fault. Calls that hang on it go through. */
  lift(): void;
}

interface Armed {
  readonly fault: Fault;
  readonly lifted: AbortController;
  hits: number;
}

export class Faults {
  readonly #armed = new Set<Armed>();

  inject(fault: Fault): InjectedFault {
    const armed = { fault, lifted: new AbortController(), hits: 0 };
    this.#armed.add(armed);
    return {
      get hits() {
        return armed.hits;
      },
      lift: () => {
        this.#armed.delete(armed);
        armed.lifted.abort();
      },
    };
  }

  /** The oldest fault that hits this call, which it counts. */
  take(method: string, params: MethodParams): { failure: FaultEffect; lifted: AbortSignal } | null {
    for (const armed of this.#armed) {
      if (!hits(armed.fault, method, params)) continue;
      if (++armed.hits >= (armed.fault.times ?? 1)) this.#armed.delete(armed);
      return { failure: armed.fault, lifted: armed.lifted.signal };
    }
    return null;
  }
}

function hits(fault: Fault, method: string, params: MethodParams): boolean {
  return (
    (fault.method ?? method) === method &&
    (fault.chatId === undefined || fault.chatId === Number(params.chat_id)) &&
    (fault.when?.(params) ?? true)
  );
}
