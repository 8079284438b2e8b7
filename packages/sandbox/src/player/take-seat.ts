import type { BotApi, Group, Person } from '@golare/fake-telegram';
import { findButton, LABELS } from '@golare/fake-telegram';

export interface SeatRequest {
  readonly api: BotApi;
  readonly group: Group;
  readonly person: Person;
  readonly consents: boolean;
  readonly timeoutMs?: number;
}

/** Taps join, follows the link and answers the consent question if they come, and sees the seat. */
export async function takeSeat({
  api,
  group,
  person,
  consents,
  timeoutMs,
}: SeatRequest): Promise<void> {
  const wait = { timeoutMs, in: [group, person.dm], what: `a seat for ${person.name}` };
  const lobby = await group.waitForButton(LABELS.join, { timeoutMs });
  const { text: before } = lobby;
  const earlier = new Set(person.dm.messages);
  const listed = before.includes(person.name) && person.dm.botMessages.length > 0;

  const { url } = await person.tap(lobby, LABELS.join, { timeoutMs });
  if (url) person.follow(url);
  const seated = (): boolean => lobby.text !== before;
  const question = await api.waitFor(
    () =>
      person.dm.messages.find((dm) => !earlier.has(dm) && findButton(dm, LABELS.listen)) ??
      (seated() || (listed && !url) ? 'not asked' : null),
    wait,
  );
  if (question === 'not asked') return;
  await person.tap(question, consents ? LABELS.listen : LABELS.dontListen, { timeoutMs });
  await api.waitFor(seated, wait);
}
