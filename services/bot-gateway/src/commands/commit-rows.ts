import { type GameEvent, narrationHoldMs } from '@golare/game';
import { type Content, type Draft, splitHtml } from '@golare/screens';
import type { NewMessage, NewTask, StoredContent, StoredGame } from '@golare/store';

/** A game as one commit leaves it, and the time of that commit. */
export interface CommitContext {
  readonly game: Omit<StoredGame, 'chatId'>;
  readonly now: number;
}

/** How long a reminder or a piece of news may wait to be sent, if no hold drops it first. */
export const PERISHABLE_MS = 86_400_000;

/** The events that get a task for the worker, since Guzman acts on them. */
const WORKER_EVENTS = new Set<GameEvent['type']>([
  'slot_reached',
  'vote_closed',
  'round_revealed',
  'game_ended',
]);

/** Splits a content into messages that fit. The buttons, pin and picture go with the last. */
export function splitContent(content: Content): { suffix: string; content: StoredContent }[] {
  const { buttons, protect, pinned, once, unreturnable, picture } = content;
  const parts = splitHtml(content.text);
  return parts.map((text, index) => {
    const plain = {
      v: 1 as const,
      text,
      protect: protect || undefined,
      once: once || undefined,
      unreturnable: unreturnable || undefined,
    };
    if (index < parts.length - 1) return { suffix: `/part-${index + 1}`, content: plain };
    const rest = { buttons: buttons?.length ? buttons : undefined, pinned: pinned || undefined };
    return { suffix: '', content: { ...plain, ...rest, picture } };
  });
}

/**
 * Gives a message's key. It holds the game's version, so that a second try adds nothing. An
 * editable message's key does not, so that a later draft edits it.
 */
function keyOf({ name, editable }: Draft, { game }: CommitContext): string {
  return editable ? `${game.id}/${name}` : `${game.id}/${game.version}/${name}`;
}

function heldUntil(
  { narration, delayMs }: Draft,
  { game, now }: CommitContext,
): number | undefined {
  const hold = narration ? narrationHoldMs(game.state) : delayMs;
  return hold ? now + hold : undefined;
}

export function messagesFor(drafts: readonly Draft[], commit: CommitContext): NewMessage[] {
  return drafts.flatMap((draft) => {
    const earlier = drafts.find(({ name }) => name === draft.after);
    return splitContent(draft.content).map(({ suffix, content }) => ({
      key: keyOf(draft, commit) + suffix,
      editable: draft.editable,
      chatId: draft.to === 'group' ? undefined : draft.to,
      content,
      priority: draft.priority,
      gate: draft.gate,
      afterKey: earlier && keyOf(earlier, commit),
      holdUntil: heldUntil(draft, commit),
      expiresAt: draft.perishable ? commit.now + PERISHABLE_MS : undefined,
      authorId: draft.author,
    }));
  });
}

export function eventTasks(
  events: readonly GameEvent[],
  drafts: readonly Draft[],
  commit: CommitContext,
): NewTask[] {
  const { id, version } = commit.game;
  const lastGroupMessage = drafts.findLast(({ to, editable }) => to === 'group' && !editable);
  const afterKey = lastGroupMessage && keyOf(lastGroupMessage, commit);
  return events
    .filter(({ type }) => WORKER_EVENTS.has(type))
    .map((event) => ({
      key: `${id}/${version}/${event.type}`,
      queue: 'game-events',
      payload: { v: 1, kind: 'event', event, version, at: commit.now, afterKey },
    }));
}

export function narrationTasks(drafts: readonly Draft[], commit: CommitContext): NewTask[] {
  return drafts.flatMap((draft): NewTask[] => {
    if (!draft.narration) return [];
    const key = keyOf(draft, commit);
    const held = { key, heldUntil: heldUntil(draft, commit) ?? commit.now };
    const payload = { v: 1, kind: 'narrate', ...draft.narration, ...held } as const;
    // What needs no model must not queue behind tasks that wait for one.
    const queue = draft.narration.prepared ? 'game-events' : 'writing';
    return [{ key: `${key}/narrate`, queue, payload }];
  });
}

export function preparationTasks(events: readonly GameEvent[], { game }: CommitContext): NewTask[] {
  return events
    .filter((event) => event.type === 'round_approaching')
    .map(({ round }) => ({
      key: `${game.id}/prepare/${round}`,
      queue: 'writing',
      payload: { v: 1, kind: 'prepare', round },
    }));
}
