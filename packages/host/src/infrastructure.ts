import { type BullQueues, openEmbeddedQueues, openRedisQueues } from '@golare/queues';
import type { Logger, Settings } from '@golare/runtime';
import { openEmbedded, openServer, type PglitePort, type Port } from '@golare/store';

/** The database and the queues that the services use. */
export interface Infrastructure {
  readonly port: Port;
  readonly queues: BullQueues;
  readonly isEmbedded: boolean;
  close(): Promise<void>;
}

async function withQueues(port: Port, open: () => Promise<BullQueues>): Promise<Infrastructure> {
  const queues = await open().catch(async (error: unknown) => {
    await port.close();
    throw error;
  });
  const close = (): Promise<void> => queues.close().finally(() => port.close());
  return { port, queues, close, isEmbedded: 'session' in port };
}

export function embeddedInfrastructure(port: PglitePort, log: Logger): Promise<Infrastructure> {
  return withQueues(port, () => openEmbeddedQueues(port.session, log));
}

export async function openInfrastructure(
  { database, redisUrl }: Pick<Settings, 'database' | 'redisUrl'>,
  log: Logger,
): Promise<Infrastructure> {
  if (database.kind === 'embedded') {
    return embeddedInfrastructure(await openEmbedded(database.dataDir), log);
  }
  return withQueues(await openServer(database), () => openRedisQueues(redisUrl ?? '', log));
}
