import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { upgradedUnparsed } from '../upgrades/upgrade.ts';
import { nothing } from './nothing.ts';
import { type TaskRef, taskRefSchema } from './task-ref.ts';

/** In the order that the database numbers them. */
const PRIORITIES = ['critical', 'notice', 'refresh', 'gossip'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** Whom a chat or a message belongs to: a game that has started, a lobby, or neither. */
const laneSchema = z.enum(['games', 'lobbies', 'strangers']);
export type Lane = z.infer<typeof laneSchema>;

const buttonFace = {
  label: z.string(),
  style: z.enum(['success', 'danger', 'primary']).optional(),
};
const buttonSchema = z.union([
  z.object({ ...buttonFace, data: z.string() }),
  z.object({ ...buttonFace, url: z.string() }),
]);

/**
 * Its other keys say what it shows, which only a worker reads. `png` is absent until a worker has
 * been asked, null while there is no file, and otherwise the file in Base64.
 */
const pictureSchema = z.looseObject({ caption: z.string(), png: z.string().nullish() });

/** `buttons` and `pinned` are left out rather than empty or false, since SQL asks if they are there. */
export const contentSchema = z.object({
  v: z.literal(1),
  text: z.string(),
  buttons: z.array(z.array(buttonSchema).readonly()).readonly().optional(),
  protect: z.boolean().optional(),
  pinned: z.literal(true).optional(),
  once: z.literal(true).optional(),
  unreturnable: z.literal(true).optional(),
  picture: pictureSchema.optional(),
});
export type StoredContent = z.infer<typeof contentSchema>;

export interface NewMessage {
  /** Names the cause. A second message with the same key is ignored, or if editable is an edit. */
  key: string;
  editable?: boolean;
  /** Left out for the game's group. */
  chatId?: number;
  threadId?: number;
  /** An existing Telegram message to edit. */
  messageId?: number;
  content: StoredContent;
  priority: Priority;
  gate?: string;
  afterKey?: string;
  holdUntil?: number;
  expiresAt?: number;
  authorId?: number;
}

const claimedSchema = z.object({
  id: z.number(),
  chatId: z.number(),
  threadId: z.number().nullable(),
  gameId: z.string().nullable(),
  /** For `contentSchema`. Parsed by the sender, so that one bad row cannot fail a whole claim. */
  content: upgradedUnparsed('content'),
  revision: z.number(),
  messageId: z.number().nullable(),
  shownRevision: z.number(),
  priority: z
    .number()
    .transform((rank) => PRIORITIES[rank])
    .pipe(z.enum(PRIORITIES)),
  /** The lane whose turn it took. */
  lane: laneSchema,
  attempts: z.number(),
  gate: z.string().nullable(),
  /** Whose own words it carries. */
  authorId: z.number().nullable(),
  queuedAt: z.number(),
  trace: z.string().nullable(),
  /** Set on a DM to someone who sits in more than one game. */
  groupTitle: z.string().nullable(),
});
export type ClaimedMessage = z.infer<typeof claimedSchema>;

const claimSchema = z.object({ rows: z.array(claimedSchema), nextAt: z.number().nullable() });

/** Takes at most `most` rows, from these lanes in their order. */
export interface ClaimTurn {
  lanes: readonly Lane[];
  most: number;
}

export interface ClaimRequest {
  limit: number;
  /** How the limit is shared out. If left out, each lane gets what those before it leave. */
  turns?: readonly ClaimTurn[];
  /** Chats that may not be sent to now. */
  busy: readonly number[];
  /** Chats with too little room left for refreshes. */
  thrifty: readonly number[];
  /** While this many critical rows of games wait, held or not, gossip leaves the room to them. */
  crowd?: number;
}

export type SendResult =
  | { outcome: 'shown'; messageId: number }
  | { outcome: 'pinned'; pinned: boolean }
  /** `reroute` sends it anew outside its topic. */
  | { outcome: 'repost' | 'reroute' }
  /** The chat takes no messages for now. A game's row is tried again now and then. */
  | { outcome: 'blocked'; reason: 'muted' | 'topic_closed' | 'new_bot'; error: string }
  /** `attempts` is how many this try counts for. */
  | { outcome: 'retry'; attempts: 0 | 1; error?: string }
  | { outcome: 'refused' | 'dropped' | 'parked'; error: string };

/** Something that a chat is told outside any command. */
export interface ChatNotice {
  chatId: number;
  name: string;
  content: StoredContent;
}

export interface OutboundStore {
  /** Posts to every unfinished game whose language has a content, and gives their number. */
  announce(notice: {
    trace: string;
    contents: Partial<Record<string, StoredContent>>;
    expiresAt: number;
  }): Promise<number>;
  /** Marks rows as sending. `nextAt` is when the next held row is released. */
  claim(request: ClaimRequest): Promise<z.infer<typeof claimSchema>>;
  lanesOf(chatIds: readonly number[]): Promise<Record<number, Lane>>;
  /** Takes back a claimed row and holds it for its picture. Gives the task to enqueue. */
  requestPicture(message: ClaimedMessage): Promise<TaskRef[]>;
  /** What a message's picture shows, or null if the message no longer waits for it. */
  loadAwaitedPicture(key: string): Promise<unknown>;
  /** True if some game may now have to be held or released. */
  finish(message: ClaimedMessage, result: SendResult): Promise<boolean>;
  /** Lets the blocked rows of one chat, or of all, be tried at once. */
  retryBlocked(chatId?: number): Promise<void>;
  /** Posts a notice. False if one of that name was posted earlier in the round. */
  tell(notice: ChatNotice): Promise<boolean>;
  /** Settles the rows that are marked as sending though no call is in flight for them. */
  recover(inFlight: readonly number[]): Promise<void>;
  leaveThread(chatId: number, threadId: number): Promise<void>;
  /** Gives up on all that waits for a chat that the bot is out of. */
  silence(chatId: number): Promise<void>;
}

export function outboundStore(call: CallFunction): OutboundStore {
  return {
    claim(request) {
      const { limit, turns = [{ lanes: laneSchema.options, most: limit }] } = request;
      return call('claim_outbound', { ...request, turns }, claimSchema);
    },
    lanesOf: (chatIds) => call('lanes_of', { chatIds }, z.record(z.string(), laneSchema)),
    requestPicture: ({ id, trace }) =>
      call('request_picture', { id, trace }, z.array(taskRefSchema)),
    loadAwaitedPicture: (key) => call('load_awaited_picture', { key }, z.unknown()),
    finish: ({ id, chatId, revision }, result) =>
      call('finish_outbound', { id, chatId, revision, ...result }, z.boolean()),
    retryBlocked: (chatId) => call('retry_blocked', { chatId }, nothing),
    announce: (notice) => call('announce', notice, z.number()),
    tell: (notice) => call('tell_chat', notice, z.boolean()),
    recover: (inFlight) => call('recover_outbound', { inFlight }, nothing),
    leaveThread: (chatId, threadId) => call('leave_thread', { chatId, threadId }, nothing),
    silence: (chatId) => call('silence_chat', { chatId }, nothing),
  };
}
