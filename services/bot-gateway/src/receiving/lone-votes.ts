import type { KeptUpdate } from './sort-update.ts';
import { chatIdOf, type StoredUpdate } from './stored-update.ts';

/** A vote in a group from which nothing else came in its batch, so it has no order to keep. */
export type LoneVote = KeptUpdate & { payload: StoredUpdate; ballot: string };

/** Each takes a database connection, and the next batch waits for them all. */
const MOST_LONE_VOTES = 4;
/** A larger batch shows that the gateway is behind, and then the next must wait for no commit. */
const LARGEST_BATCH = 20;

/** Finds the votes of a batch that may be counted before they are stored. */
export function loneVotesIn(batch: readonly KeptUpdate[]): LoneVote[] {
  if (batch.length > LARGEST_BATCH) return [];
  const chats = batch.map((kept) =>
    'payload' in kept ? chatIdOf(kept.payload) : (kept.line ?? kept.sign)?.chatId,
  );
  const isLoneVote = (kept: KeptUpdate, index: number): kept is LoneVote => {
    if (!('ballot' in kept && kept.ballot)) return false;
    const chatId = chatIdOf(kept.payload);
    return chatId < 0 && chats.every((other, at) => other !== chatId || at === index);
  };
  return batch.filter(isLoneVote).slice(0, MOST_LONE_VOTES);
}
