import { isObject } from '@golare/runtime';
import type { NewUpdate, Store } from '@golare/store';
import type { ActiveGateway } from '../active-gateway.ts';
import { isOutage, tellSetAside } from '../set-aside.ts';
import { chatIdOf, type StoredUpdate } from './stored-update.ts';

type Ingested = Awaited<ReturnType<Store['updates']['ingest']>>;
type KeptUpdate = NewUpdate & { payload?: StoredUpdate };

/**
 * Stores a batch of updates. If the database refuses it, its halves are stored apart, until the
 * update that is at fault stands alone and is set aside. An outage is thrown.
 */
export async function storeBatch(
  gateway: ActiveGateway,
  batch: readonly KeptUpdate[],
  options: { trace: string; onSetAside(): void },
): Promise<Ingested> {
  const { store } = gateway;
  const ingest = (): Promise<Ingested> => store.updates.ingest(batch, options.trace);
  const stored = await ingest().catch(throwOutage);
  if (stored) return stored;

  const [update, another] = batch;
  if (update && !another) {
    // It gets a second try, since what is set aside is lost.
    return ingest().catch(async (error: unknown) => {
      throwOutage(error);
      await setAside(gateway, update, error);
      options.onSetAside();
      return { fresh: [], tasks: [] };
    });
  }
  const half = Math.ceil(batch.length / 2);
  const first = await storeBatch(gateway, batch.slice(0, half), options);
  const second = await storeBatch(gateway, batch.slice(half), options);
  return { fresh: [...first.fresh, ...second.fresh], tasks: [...first.tasks, ...second.tasks] };
}

function throwOutage(error: unknown): void {
  if (isOutage(error)) throw error;
}

async function setAside(gateway: ActiveGateway, update: KeptUpdate, cause: unknown): Promise<void> {
  const { id, line, payload } = update;
  // The database's message may quote the player's words, so only its code is kept.
  const code = isObject(cause) && 'code' in cause ? cause.code : 'no code';
  const error = `The database refused to store it (${code})`;
  const chatId = line?.chatId ?? (payload && chatIdOf(payload));
  // The chat is told first, since an update that has been set aside does not come this way again.
  if (chatId) {
    await tellSetAside(gateway.store, chatId, 'update').catch((failure: unknown) => {
      throwOutage(failure);
      gateway.report(failure, 'Could not tell a chat');
    });
  }
  await gateway.store.updates.setAside({ id, error });
  gateway.log.error({ trace: `update-${id}`, error }, 'Set an update aside');
}
