import { type Command, type GameEvent, type GameState, gameHourMs, isSecret } from '@golare/game';
import { announcementDraft, investigationTally } from './announcements.ts';
import { audienceAt, groupScreen, seatAudiences } from './audiences.ts';
import { boardDrafts, statusDrafts } from './boards/board-drafts.ts';
import { type Draft, toPerson } from './draft.ts';
import { finaleDrafts, stoppedText } from './finale.ts';
import { followUpDrafts } from './follow-ups.ts';
import { holdDrafts } from './holds.ts';
import { noteDrafts } from './note-drafts.ts';
import { spentCardDrafts } from './notice-cards.ts';
import { secretDraft } from './secret-drafts.ts';

const LONGEST_PAUSE_MS = 4000;
const PAUSES_PER_GAME_HOUR = 8;
/** The events whose messages do no more than name a deadline, which a hold would make untrue. */
const NAMES_A_DEADLINE = new Set<GameEvent['type']>([
  'group_reminded',
  'seat_reminded',
  'deadline_moved',
  'game_resumed',
]);

/** What one command did to a game. */
export interface Transition {
  /** Null when the command opened the lobby. */
  readonly before: GameState | null;
  readonly after: GameState;
  readonly events: readonly GameEvent[];
  /** The only place a /viska's text is found, since no state or event may hold it. */
  readonly command?: Command | null;
}

/**
 * Every message that a transition owes, in the order they should be read. This file only routes:
 * each text is built from the view of its own audience.
 */
export function present(transition: Transition): Draft[] {
  const { before, after, events } = transition;
  const boards = boardDrafts(before, after);
  const status = statusDrafts(before, after);
  const news = events.flatMap((event) =>
    draftsFor(transition, event).map((draft) =>
      NAMES_A_DEADLINE.has(event.type) ? { ...draft, perishable: true } : draft,
    ),
  );
  // The status is first sent right after the opening, so that it never parts a job from its buttons.
  const told = news.flatMap((draft) => (draft.name === 'opening' ? [draft, ...status] : [draft]));
  const statusEdits = status.filter((draft) => !told.includes(draft));
  const followUps = events.flatMap((event) => [
    ...followUpDrafts(after, event),
    ...holdDrafts(before, after, event),
  ]);
  const spent = spentCardDrafts(before, after);
  const drafts = [
    ...boards.closing,
    ...spent,
    ...told,
    ...followUps,
    ...boards.open,
    ...statusEdits,
  ];
  const kicked = groupScreen(after).view.ending?.reason === 'abandoned';
  return kicked ? drafts.filter(({ to }) => to !== 'group') : drafts;
}

function draftsFor({ after, command }: Transition, event: GameEvent): Draft[] {
  if (event.type === 'game_ended') return endingDrafts(after);
  if (event.type === 'investigation_asked') {
    // Only their number is used, and each of them was a public event.
    const asked = after.investigations.filter(({ round }) => round === event.round);
    return [investigationTally(groupScreen(after), asked.length)];
  }
  if (!isSecret(event)) return [announcementDraft(groupScreen(after), event) ?? []].flat();
  const audience = audienceAt(after, event.seat);
  if (!audience) return [];
  const relayed =
    event.type === 'relay_accepted' && command?.type === 'relay'
      ? noteDrafts(after, event, { sender: audience, text: command.text })
      : [];
  return [secretDraft(audience, event) ?? [], relayed].flat();
}

function endingDrafts(state: GameState): Draft[] {
  const screen = groupScreen(state);
  const { ending } = screen.view;
  if (!ending) return [];
  if (ending.reason !== 'abandoned') return finaleDrafts(screen, ending, pauseMs(state));
  const content = { text: stoppedText(screen, ending) };
  return seatAudiences(state).map(({ userId }) => toPerson(userId, 'abandoned', content));
}

function pauseMs(state: GameState): number {
  if (state.pace === 'klassisk') return LONGEST_PAUSE_MS;
  return Math.min(LONGEST_PAUSE_MS, Math.round(gameHourMs(state) / PAUSES_PER_GAME_HOUR));
}
