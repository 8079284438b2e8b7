import type { EventOf, GameEvent, GameState } from '@golare/game';
import { audienceAt, groupScreen, seatAudiences } from './audiences.ts';
import { type Draft, toPerson } from './draft.ts';
import { paragraphs } from './html.ts';
import { ownCoverCard } from './notice-cards.ts';
import { statusCard } from './seat-cards.ts';

const STEP_OWING = {
  team: 'nomination',
  vote: 'vote',
  action: 'actions',
  guess: 'last_chance',
} as const;

/** DMs to the people whom a public event concerns. */
export function followUpDrafts(state: GameState, event: GameEvent): Draft[] {
  switch (event.type) {
    case 'seat_covered':
      return covered(state, event.seat);
    case 'seat_reclaimed':
      return catchUp(state, event.seat);
    case 'seat_handed_over':
      return [...catchUp(state, event.seat), ...seatLost(state, event)];
    case 'deadline_moved':
      return event.cause === 'downtime' ? promptAgain(state) : [];
    default:
      return [];
  }
}

function covered(state: GameState, seat: number): Draft[] {
  const screen = groupScreen(state);
  const card = ownCoverCard(screen, screen.seat(seat));
  return card && !screen.view.ending ? [card] : [];
}

function catchUp(state: GameState, seat: number): Draft[] {
  const audience = audienceAt(state, seat);
  if (!audience) return [];
  const card = statusCard(audience.screen);
  const text = paragraphs(audience.screen.t.seats.catchUp, card.text);
  return [toPerson(audience.userId, 'catch-up', { ...card, text })];
}

function seatLost(state: GameState, { formerUserId }: EventOf<'seat_handed_over'>): Draft[] {
  if (formerUserId === null) return [];
  return [toPerson(formerUserId, 'seat-lost', { text: groupScreen(state).t.seats.lost })];
}

/** Reminds everyone who owes an answer of the deadline that now holds. */
export function promptAgain(state: GameState): Draft[] {
  return seatAudiences(state).flatMap(({ userId, screen }) => {
    const { phase, owes, readiness, seat } = screen.view;
    if (owes === null || phase.deadline === null || readiness?.ready.includes(seat)) return [];
    const text = screen.t.reminders.seat[STEP_OWING[owes]](screen.by(phase.deadline));
    return [{ ...toPerson(userId, 'prompt', { text }), perishable: true }];
  });
}
