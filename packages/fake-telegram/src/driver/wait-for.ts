import { printable } from '@golare/terminal';
import type { Chat } from '../telegram/chat.ts';
import type { World } from '../telegram/world.ts';
import { transcriptOf } from './transcript.ts';

export interface WaitOptions {
  /** Real milliseconds; 20 seconds unless given. */
  readonly timeoutMs?: number;
  /** What is awaited, for the error. */
  readonly what?: string;
}

export type Found<T> = Exclude<T, false | null | undefined>;

const DEFAULT_TIMEOUT_MS = 20_000;
const TAIL_CHATS = 4;
const TAIL_MESSAGES = 6;

/** Resolves with the first result that is not false, null or undefined. It looks after each change. */
export async function waitFor<T>(
  world: World,
  look: () => T,
  options: WaitOptions & { readonly chats?: readonly Chat[] },
): Promise<Found<T>> {
  const { promise, stop } = watch(world, look, options.chats);
  try {
    return await within(world, promise, { ...options, what: options.what ?? String(look) });
  } finally {
    stop();
  }
}

/** Gives up on a promise with an error that shows how the latest chats ended. */
export async function within<T>(
  world: World,
  promise: Promise<T>,
  options: WaitOptions & { readonly chats?: readonly Chat[] },
): Promise<T> {
  const { timeoutMs = DEFAULT_TIMEOUT_MS, what, chats } = options;
  const late = Symbol('late');
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<typeof late>((resolve) => {
    timer = setTimeout(resolve, timeoutMs, late);
  });
  const first = await Promise.race([promise, deadline]).finally(() => clearTimeout(timer));
  if (first !== late) return first;
  const tails = tailsOf(chats ?? [...new Set(world.chats.values())]);
  const backlog = `Unconfirmed updates: ${world.updates.size}.`;
  throw new Error(`Waited ${timeoutMs} ms for ${what}. ${backlog}\n${tails}`);
}

function watch<T>(
  world: World,
  look: () => T,
  chats: readonly Chat[] | undefined,
): { promise: Promise<Found<T>>; stop: () => void } {
  let stop = (): void => {};
  const promise = new Promise<Found<T>>((resolve, reject) => {
    let queued = false;
    const check = (): void => {
      queued = false;
      try {
        const found = look();
        if (found !== false && found !== null && found !== undefined) resolve(found as Found<T>);
      } catch (error) {
        reject(error);
      }
    };
    // A burst of changes leads to a single check.
    const onChange = (): void => {
      if (!queued) setImmediate(check);
      queued = true;
    };
    stop = world.subscribe(onChange, chats);
    check();
  });
  return { promise, stop };
}

function tailsOf(chats: readonly Chat[]): string {
  return chats
    .map((chat) => ({ chat, tail: chat.messages.slice(-TAIL_MESSAGES) }))
    .sort((a, b) => (b.tail.at(-1)?.order ?? 0) - (a.tail.at(-1)?.order ?? 0))
    .slice(0, TAIL_CHATS)
    .map(({ chat, tail }) => `--- ${printable(chat.title)} (${chat.id})\n${transcriptOf(tail)}`)
    .join('\n');
}
