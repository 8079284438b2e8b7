import { isDeepStrictEqual } from 'node:util';
import type { GameState, PublicSeat } from '@golare/game';
import { groupScreen } from './audiences.ts';
import { button } from './buttons.ts';
import { type Content, type Draft, toGroup } from './draft.ts';
import { lines } from './html.ts';
import type { ScreenContext } from './screen-context.ts';
import type { Tap } from './taps.ts';

/** A notice whose buttons work for as long as something holds, and are removed once it does not. */
export interface NoticeCard extends Draft {
  /** What it says afterwards, if that differs. */
  readonly spentText?: string;
}

/** Tells the group that a stand-in covers a seat. */
export function coverCard(screen: ScreenContext, place: PublicSeat): NoticeCard | null {
  const { t, view } = screen;
  const { seat, cover, offered, timesCovered } = place;
  // A count of 0 is a card from before they were counted, which cannot be found again.
  if (cover === null || timesCovered === 0) return null;
  const offer = button(t.seats.offer, { kind: 'offerSeat', game: view.id, seat });
  return card(`cover-${seat}-${timesCovered}`, {
    text: lines(t.seats.covered[cover](screen.personName(seat)), t.seats.coverRule),
    buttons: [[button(t.seats.takeBack, takeBack(screen))], ...(offered ? [] : [[offer]])],
    once: true,
  });
}

/** Tells the same to the seat's person, if they can be reached. */
export function ownCoverCard(screen: ScreenContext, place: PublicSeat): NoticeCard | null {
  const { seats } = screen.t;
  const { seat, userId, cover, timesCovered } = place;
  if (userId === null || cover === null || cover === 'blocked' || timesCovered === 0) return null;
  const buttons = [[button(seats.takeBack, takeBack(screen))]];
  return {
    ...card(`own-cover-${seat}-${timesCovered}`, {
      text: seats.yourSeatCovered,
      buttons,
      once: true,
    }),
    to: userId,
    spentText: seats.yourSeatWasCovered,
  };
}

export function offerCard(screen: ScreenContext, place: PublicSeat): NoticeCard | null {
  const { t, view } = screen;
  const { seat, offered, timesOffered } = place;
  if (!offered || timesOffered === 0) return null;
  const buttons = [[button(t.seats.take, { kind: 'takeSeat', game: view.id, seat })]];
  return {
    ...card(`offer-${seat}-${timesOffered}`, { text: t.seats.offered(screen.name(seat)), buttons }),
    spentText: t.seats.offerOver(screen.name(seat)),
  };
}

/** Offers to undo the game's end. The time for that counts from when this card is delivered. */
export function closingCard(screen: ScreenContext): NoticeCard | null {
  const { t, view } = screen;
  if (!view.closing) return null;
  const { reason, number, undoMs } = view.closing;
  const undo: Tap =
    reason === 'cancelled' ? { kind: 'undoCancel', game: view.id } : takeBack(screen);
  const content = {
    text: t.hosting.closing[reason](Math.ceil(undoMs / 1000)),
    buttons: [[button(t.hosting.undo, undo, 'primary')]],
  };
  return {
    ...card(`closing-${number}`, content),
    priority: 'critical',
    gate: view.phaseKey,
    spentText: t.hosting.wasClosing[reason],
  };
}

/** The edits that take the spent buttons off the cards of one state, in the next. */
export function spentCardDrafts(before: GameState | null, after: GameState): Draft[] {
  const were = before ? openCards(groupScreen(before)) : [];
  const are = were.length > 0 ? openCards(groupScreen(after)) : [];
  return were.flatMap(({ name, to, content, spentText = content.text }) => {
    const spent: Content = { text: spentText, once: true };
    const next = are.find((open) => open.name === name)?.content ?? spent;
    if (isDeepStrictEqual(next, content)) return [];
    return [{ name, to, editable: true, content: next, priority: 'notice' }];
  });
}

function openCards(screen: ScreenContext): NoticeCard[] {
  if (screen.view.ending) return [];
  const ofSeats = screen.view.seats.flatMap((seat) =>
    [coverCard, ownCoverCard, offerCard].map((make) => make(screen, seat)),
  );
  return [...ofSeats, closingCard(screen)].filter((open) => open !== null);
}

function takeBack({ view }: ScreenContext): Tap {
  return { kind: 'takeBack', game: view.id };
}

function card(name: string, content: Content): NoticeCard {
  return { ...toGroup(name, content), editable: true };
}
