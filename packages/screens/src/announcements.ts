import type { EventOf, PublicEvent } from '@golare/game';
import { LAST_CHANCE_CALL } from './boards/open-boards.ts';
import { stepText } from './boards/status.ts';
import type { Button, Content, Draft, Priority } from './draft.ts';
import { lines, nameHtml, paragraphs } from './html.ts';
import type { ScreenContext } from './screen-context.ts';
import { missionDraft, openingDraft, revealDraft } from './story.ts';
import { button } from './taps.ts';

/** The group's message about a public event. Most events have none: a board shows them. */
export function announce(screen: ScreenContext, event: PublicEvent): Draft | null {
  switch (event.type) {
    case 'game_started':
      return openingDraft(screen, event);
    case 'round_opened':
      return missionDraft(screen, event);
    case 'round_revealed':
      return revealDraft(screen, event);
    case 'last_chance_opened':
      return toGroup(LAST_CHANCE_CALL, { text: lastChanceCall(screen, event) }, 'critical');
    default: {
      const content = screen.view.status === 'ended' ? null : notice(screen, event);
      return content && toGroup(event.type + ('seat' in event ? `-${event.seat}` : ''), content);
    }
  }
}

/** One message a round, edited as the count grows, since every stand-in may ask too. */
export function investigationTally({ t, view }: ScreenContext, count: number): Draft {
  const content = { text: t.investigation.asked(count) };
  return { ...toGroup(`investigations-${view.round}`, content), editable: true };
}

export function takeBackButton({ t, view }: ScreenContext): Button {
  return button(t.seats.takeBack, { kind: 'takeBack', game: view.id });
}

function notice(screen: ScreenContext, event: PublicEvent): Content | null {
  const { t, view } = screen;
  switch (event.type) {
    case 'group_reminded': {
      const names = event.seats.map((seat) => screen.mention(seat)).join(', ');
      return { text: t.reminders.group[event.step](names, screen.by(event.deadline)) };
    }
    case 'deadline_moved':
      if (event.cause !== 'downtime') return null;
      return { text: paragraphs(t.reminders.backAgain, stepText(screen)) };
    case 'game_paused':
      return { text: t.hosting.paused };
    case 'game_resumed':
      return { text: paragraphs(t.hosting.resumed, stepText(screen)) };
    case 'host_changed':
      if (view.status === 'lobby') return null;
      return { text: t.hosting.newHost(screen.mention(event.seat)) };
    case 'seat_covered':
      return coverNotice(screen, event);
    case 'seat_reclaimed':
      return { text: t.seats.reclaimed(screen.name(event.seat)) };
    case 'seat_offered':
      return {
        text: t.seats.offered(screen.name(event.seat)),
        buttons: [[button(t.seats.take, { kind: 'takeSeat', game: view.id, seat: event.seat })]],
      };
    case 'seat_handed_over':
      return { text: t.seats.handedOver(nameHtml(event.label), nameHtml(event.formerLabel)) };
    default:
      return null;
  }
}

function coverNotice(screen: ScreenContext, { seat, reason }: EventOf<'seat_covered'>): Content {
  const { t, view } = screen;
  return {
    text: lines(t.seats.covered[reason](nameHtml(screen.seat(seat).label)), t.seats.coverRule),
    buttons: [
      [takeBackButton(screen)],
      [button(t.seats.offer, { kind: 'offerSeat', game: view.id, seat })],
    ],
  };
}

function lastChanceCall(
  screen: ScreenContext,
  { side, deadline }: EventOf<'last_chance_opened'>,
): string {
  const { title, stakes, call } = screen.t.lastChance;
  return paragraphs(title, stakes[side], call(screen.by(deadline)));
}

function toGroup(name: string, content: Content, priority: Priority = 'notice'): Draft {
  return { name, to: 'group', content, priority };
}
