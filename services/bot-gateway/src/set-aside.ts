import { type SetAsideNotice, setAsideReply } from '@golare/screens';
import { type ChatNotice, DatabaseAwayError, LeaseLostError, type Store } from '@golare/store';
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
  return store.outbound.tell(await setAsideNotice(store, chatId, notice));
}

/** Words a notice in the chat's language. */
export async function setAsideNotice(
  store: Store,
  chatId: number,
  notice: SetAsideNotice,
): Promise<ChatNotice> {
  const { text } = setAsideReply(await languageIn(store, chatId), notice);
  return { chatId, name: `set-aside-${notice}`, content: { v: 1, text } };
}
