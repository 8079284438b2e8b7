import { type BullQueues, openEmbeddedQueues, openRedisQueues } from '@golare/queues';
import type { Logger, Settings } from '@golare/runtime';
import { openEmbedded, openServer, type PglitePort, type Port } from '@golare/store';

/** The database and the queues that the services stand on. */
export interface Backing {
  readonly port: Port;
  readonly queues: BullQueues;
  readonly isEmbedded: boolean;
  close(): Promise<void>;
}

async function withQueues(port: Port, open: () => Promise<BullQueues>): Promise<Backing> {
  const queues = await open().catch(async (error: unknown) => {
    await port.close();
    throw error;
  });
  const close = (): Promise<void> => queues.close().finally(() => port.close());
  return { port, queues, close, isEmbedded: 'session' in port };
}

export function embeddedBacking(port: PglitePort, log: Logger): Promise<Backing> {
  return withQueues(port, () => openEmbeddedQueues(port.session, log));
}

export async function openBacking(
  { database, redisUrl }: Pick<Settings, 'database' | 'redisUrl'>,
  log: Logger,
): Promise<Backing> {
  if (database.kind === 'embedded') {
    return embeddedBacking(await openEmbedded(database.dataDir), log);
  }
  return withQueues(await openServer(database), () => openRedisQueues(redisUrl ?? '', log));
}
