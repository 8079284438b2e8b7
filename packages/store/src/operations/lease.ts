import { z } from 'zod';
import type { CallFunction } from '../port.ts';

const leaseSchema = z.object({ held: z.boolean(), botId: z.number().nullable() });
const checkInSchema = z.object({ held: z.boolean(), hasWork: z.boolean() });
/** A renewal gives up early, so that one on a new connection can still save the lease. */
const RENEWAL = { timeoutMs: 4000 };

export interface LeaseStore {
  /** Gives the new epoch, or null while another holds it. `force` takes it all the same. */
  acquire(bid: {
    holder: string;
    botId: number | null;
    ms: number;
    force: boolean;
  }): Promise<number | null>;
  /** False if the epoch has passed. Renewing for 0 ms gives the lease up. */
  renew(epoch: number, ms: number): Promise<boolean>;
  /** Renews, and tells whether any work waits or falls due within `lookAheadMs`. */
  checkIn(request: {
    epoch: number;
    ms: number;
    lookAheadMs: number;
  }): Promise<z.infer<typeof checkInSchema>>;
  /** The milliseconds until the lease runs out, unless it is renewed. */
  left(): Promise<number>;
  /** Whether a gateway is active, and which bot last was. */
  read(): Promise<z.infer<typeof leaseSchema>>;
}

export function leaseStore(call: CallFunction): LeaseStore {
  return {
    acquire: (bid) => call('acquire_lease', bid, z.number().nullable()),
    renew: (epoch, ms) => call('renew_lease', { epoch, ms }, z.boolean(), RENEWAL),
    checkIn: (request) => call('check_in', request, checkInSchema, RENEWAL),
    left: () => call('lease_left', {}, z.number()),
    read: () => call('read_lease', {}, leaseSchema),
  };
}
