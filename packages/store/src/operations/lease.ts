import { z } from 'zod';
import type { CallFunction } from '../port.ts';

const leaseSchema = z.object({ held: z.boolean(), botId: z.number().nullable() });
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
  /** Whether a gateway is active, and which bot last was. */
  read(): Promise<z.infer<typeof leaseSchema>>;
}

export function leaseStore(call: CallFunction): LeaseStore {
  return {
    acquire: (bid) => call('acquire_lease', bid, z.number().nullable()),
    renew: (epoch, ms) => call('renew_lease', { epoch, ms }, z.boolean(), RENEWAL),
    read: () => call('read_lease', {}, leaseSchema),
  };
}
