/** The ids of supergroups lie below this. Only they number their messages without gaps. */
const SUPERGROUPS_BELOW = -1_000_000_000_000;

/** Message ids start over when a group becomes a supergroup, so they hold only with the chat's. */
export function messageKeyOf(chatId: number, messageId: number): string {
  return `${chatId}/${messageId}`;
}

/** Whether the keys of two messages prove that something else was posted between them. */
export function hasGapBetween(earlierKey: string | null, laterKey: string | null): boolean {
  if (earlierKey === null || laterKey === null) return false;
  const [chatId = 0, messageId = 0] = laterKey.split('/').map(Number);
  return chatId < SUPERGROUPS_BELOW && earlierKey !== messageKeyOf(chatId, messageId - 1);
}
