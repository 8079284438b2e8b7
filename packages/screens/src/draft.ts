export type Button = {
  readonly label: string;
  readonly style?: 'success' | 'danger' | 'primary';
} & ({ readonly data: string } | { readonly url: string });

/** A caption, and the facts to draw under the name of their kind. The recap package parses them. */
export type Picture = { readonly caption: string } & (
  | { readonly recap: unknown }
  | { readonly history: unknown }
  | { readonly season: unknown }
);

/** What one Telegram message shows. */
export interface Content {
  /** Telegram HTML. */
  readonly text: string;
  readonly buttons?: readonly (readonly Button[])[];
  /** Forbids forwarding and saving. */
  readonly protect?: boolean;
  /** Pinned once sent, and unpinned when a later revision leaves this out. */
  readonly pinned?: boolean;
  /** It is edited where it stands, but never posted again, since it would read as news. */
  readonly once?: boolean;
  /** A note that its author does not get back if it cannot be delivered. */
  readonly unreturnable?: boolean;
  /** A picture for a worker to draw, sent in place of `text`. The text goes if that fails. */
  readonly picture?: Picture;
}

/**
 * Across chats, rows go out in this order. A `refresh` is a cosmetic edit that also yields to the
 * messages of its own chat. Only `gossip` is dropped when nobody knows whether it arrived.
 */
export type DraftPriority = 'critical' | 'notice' | 'refresh' | 'gossip';

/** A passage that a worker may reword while the message is held: `before + prose + after`. */
export interface Narration {
  readonly scene: 'opening' | 'mission' | 'reveal' | 'finale';
  readonly round: number;
  readonly before: string;
  readonly after: string;
  /** A worker was asked to word it ahead, so it waits for no model now. */
  readonly prepared?: boolean;
}

/** A message that is owed, before it is stored. */
export interface Draft {
  /** Unique within its cause: a kind, and a recipient where there are several. */
  readonly name: string;
  /** Makes the name unique within the game instead, so that a later draft of it is an edit. */
  readonly editable?: boolean;
  /** The game's group, or a chat id. */
  readonly to: 'group' | number;
  readonly content: Content;
  readonly priority: DraftPriority;
  /** The key of the phase whose deadline must wait until these buttons are delivered. */
  readonly gate?: string;
  /** The name of a draft of the same cause, in another chat, that must go out first. */
  readonly after?: string;
  /** It is true only for now, and is dropped if it still waits when a hold begins or ends. */
  readonly perishable?: boolean;
  /** A dramatic pause, counted from the commit. */
  readonly delayMs?: number;
  readonly narration?: Narration;
  /** Whose own words the text carries. It is erased once sent, or when they ask. */
  readonly author?: number;
}

export function toPerson(userId: number, kind: string, content: Content): Draft {
  return { name: `${kind}-${userId}`, to: userId, priority: 'notice', content };
}

export function toGroup(name: string, content: Content, priority: DraftPriority = 'notice'): Draft {
  return { name, to: 'group', content, priority };
}
