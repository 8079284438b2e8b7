import { type GameEvent, narrationHoldMs } from '@golare/game';
import { type Content, type Draft, splitHtml } from '@golare/screens';
import type { NewMessage, NewTask, StoredContent, StoredGame } from '@golare/store';

/** A game as one commit leaves it. */
export interface Moment {
  readonly game: Omit<StoredGame, 'chatId'>;
  readonly now: number;
}

/** The events that Guzman acts on. */
const HEARD = new Set<GameEvent['type']>([
  'slot_reached',
  'vote_closed',
  'round_revealed',
  'game_ended',
]);

/** One content as the messages that it takes. Buttons, pin and picture go with the last. */
export function splitContent(content: Content): { suffix: string; content: StoredContent }[] {
  const { buttons, protect, pinned, picture } = content;
  const parts = splitHtml(content.text);
  return parts.map((text, index) => {
    const plain = { v: 1 as const, text, protect: protect || undefined };
    if (index < parts.length - 1) return { suffix: `/part-${index + 1}`, content: plain };
    const rest = { buttons: buttons?.length ? buttons : undefined, pinned: pinned || undefined };
    return { suffix: '', content: { ...plain, ...rest, picture } };
  });
}

/** Keyed by cause, so that a second try adds nothing, or by name, so that a later draft edits. */
function keyOf({ name, editable }: Draft, { game }: Moment): string {
  return editable ? `${game.id}/${name}` : `${game.id}/${game.version}/${name}`;
}

function heldUntil({ narration, delayMs }: Draft, { game, now }: Moment): number | undefined {
  const hold = narration ? narrationHoldMs(game.state) : delayMs;
  return hold ? now + hold : undefined;
}

export function messagesFor(drafts: readonly Draft[], moment: Moment): NewMessage[] {
  return drafts.flatMap((draft) => {
    const earlier = drafts.find(({ name }) => name === draft.after);
    return splitContent(draft.content).map(({ suffix, content }) => ({
      key: keyOf(draft, moment) + suffix,
      editable: draft.editable,
      chatId: draft.to === 'group' ? undefined : draft.to,
      content,
      priority: draft.priority,
      gate: draft.gate,
      afterKey: earlier && keyOf(earlier, moment),
      holdUntil: heldUntil(draft, moment),
      authorId: draft.author,
    }));
  });
}

export function eventTasks(
  events: readonly GameEvent[],
  drafts: readonly Draft[],
  moment: Moment,
): NewTask[] {
  const { id, version } = moment.game;
  const told = drafts.findLast(({ to, editable }) => to === 'group' && !editable);
  const afterKey = told && keyOf(told, moment);
  return events
    .filter(({ type }) => HEARD.has(type))
    .map((event) => ({
      key: `${id}/${version}/${event.type}`,
      queue: 'game-events',
      payload: { v: 1, kind: 'event', event, version, at: moment.now, afterKey },
    }));
}

export function narrationTasks(drafts: readonly Draft[], moment: Moment): NewTask[] {
  return drafts.flatMap((draft): NewTask[] => {
    if (!draft.narration) return [];
    const key = keyOf(draft, moment);
    const held = { key, heldUntil: heldUntil(draft, moment) ?? moment.now };
    const payload = { v: 1, kind: 'narrate', ...draft.narration, ...held } as const;
    return [{ key: `${key}/narrate`, queue: 'writing', payload }];
  });
}
