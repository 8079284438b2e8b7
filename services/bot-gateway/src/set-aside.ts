import { type SetAsideNotice, setAsideReply } from '@golare/screens';
import { DatabaseAwayError, LeaseLostError, type Store } from '@golare/store';
import { languageIn } from './chat-language.ts';
import { isTemporary } from './telegram/api-failure.ts';

/** Whether a failure says nothing about the thing that was being handled. */
export function isOutage(error: unknown): boolean {
  return (
    isTemporary(error) || error instanceof DatabaseAwayError || error instanceof LeaseLostError
  );
}

/** Tells a chat that something of its own was set aside. It gives false if it has been told. */
export async function tellSetAside(
  store: Store,
  chatId: number,
  notice: SetAsideNotice,
): Promise<boolean> {
  const language = await languageIn(store, chatId);
  const content = { v: 1 as const, text: setAsideReply(language, notice).text };
  return store.outbound.tell({ chatId, name: `set-aside-${notice}`, content });
}
