import { type BullQueues, openEmbeddedQueues, openRedisQueues } from '@golare/queues';
import type { Logger, Settings, UserError } from '@golare/runtime';
import { openEmbedded, openServer, type PglitePort, type Port } from '@golare/store';

/** The database and the queues that the services use. */
export interface Infrastructure {
  readonly port: Port;
  readonly queues: BullQueues;
  readonly isEmbedded: boolean;
  /** Resolves with the cause if the embedded database dies. */
  readonly crashed?: Promise<UserError>;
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

export async function embeddedInfrastructure(
  port: PglitePort,
  log: Logger,
): Promise<Infrastructure> {
  const infrastructure = await withQueues(port, () => openEmbeddedQueues(port.session, log));
  return { ...infrastructure, crashed: port.crashed };
}

/** Opens the database and the queues. `reach` makes each connection to a server, by default once. */
export async function openInfrastructure(
  { database, redisUrl }: Pick<Settings, 'database' | 'redisUrl'>,
  log: Logger,
  reach: <T>(connect: () => Promise<T>) => Promise<T> = (connect) => connect(),
): Promise<Infrastructure> {
  if (database.kind === 'embedded') {
    return embeddedInfrastructure(await openEmbedded(database.dataDir), log);
  }
  const port = await reach(() => openServer(database));
  return withQueues(port, () => reach(() => openRedisQueues(redisUrl ?? '', log)));
}
