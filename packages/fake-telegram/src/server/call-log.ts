import type { MethodParams } from './methods/method.ts';

export interface ApiCall {
  readonly method: string;
  readonly params: MethodParams;
  readonly chatId: number | undefined;
  /** When it arrived, in monotonic milliseconds. */
  readonly at: number;
  /** 200, an error code, or 0 while there is no answer. */
  status: number;
  description?: string;
  /** The kind of fault that a test put in its way. */
  fault?: string;
}

const KEPT = 100_000;

/** The latest calls, and the latest that were refused for a reason of their own. */
export class CallLog {
  readonly calls: ApiCall[] = [];
  readonly refusals: ApiCall[] = [];

  record(call: ApiCall): void {
    append(this.calls, call);
  }

  refuse(call: ApiCall): void {
    append(this.refusals, call);
  }
}

function append(calls: ApiCall[], call: ApiCall): void {
  if (calls.push(call) > KEPT) calls.splice(0, KEPT / 10);
}
