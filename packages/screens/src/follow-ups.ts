import type { EventOf, GameEvent, GameState } from '@golare/game';
import { takeBackButton } from './announcements.ts';
import { groupStage, readerAt, readersOf } from './audiences.ts';
import { type Draft, toPerson } from './draft.ts';
import { paragraphs } from './html.ts';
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
      return event.reason === 'blocked' ? [] : covered(state, event.userId);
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

function covered(state: GameState, userId: number): Draft[] {
  const stage = groupStage(state);
  if (stage.view.ending) return [];
  const content = { text: stage.t.seats.yourSeatCovered, buttons: [[takeBackButton(stage)]] };
  return [toPerson(userId, 'covered', content)];
}

function catchUp(state: GameState, seat: number): Draft[] {
  const reader = readerAt(state, seat);
  if (!reader) return [];
  const card = statusCard(reader.stage);
  const text = paragraphs(reader.stage.t.seats.catchUp, card.text);
  return [toPerson(reader.userId, 'catch-up', { ...card, text })];
}

function seatLost(state: GameState, { formerUserId }: EventOf<'seat_handed_over'>): Draft[] {
  if (formerUserId === null) return [];
  return [toPerson(formerUserId, 'seat-lost', { text: groupStage(state).t.seats.lost })];
}

function promptAgain(state: GameState): Draft[] {
  return readersOf(state).flatMap(({ userId, stage }) => {
    const { phase, owes } = stage.view;
    if (owes === null || phase.deadline === null) return [];
    const text = stage.t.reminders.seat[STEP_OWING[owes]](stage.by(phase.deadline));
    return [toPerson(userId, 'prompt', { text })];
  });
}
