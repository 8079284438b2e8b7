import type { EventOf, PublicEvent } from '@golare/game';
import { LAST_CHANCE_CALL } from './boards/open-boards.ts';
import { stepText } from './boards/status.ts';
import type { Button, Content, Draft, Priority } from './draft.ts';
import { lines, nameHtml, paragraphs } from './html.ts';
import type { ScreenContext } from './screen-context.ts';
import { missionDraft, openingDraft, revealDraft } from './story.ts';
import { button } from './taps.ts';

/** The group's message about a public event. Most events have none: a board shows them. */
export function announce(stage: ScreenContext, event: PublicEvent): Draft | null {
  switch (event.type) {
    case 'game_started':
      return openingDraft(stage, event);
    case 'round_opened':
      return missionDraft(stage, event);
    case 'round_revealed':
      return revealDraft(stage, event);
    case 'last_chance_opened':
      return toGroup(LAST_CHANCE_CALL, { text: lastChanceCall(stage, event) }, 'critical');
    default: {
      const content = stage.view.status === 'ended' ? null : notice(stage, event);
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

function notice(stage: ScreenContext, event: PublicEvent): Content | null {
  const { t, view } = stage;
  switch (event.type) {
    case 'group_reminded': {
      const names = event.seats.map((seat) => stage.mention(seat)).join(', ');
      return { text: t.reminders.group[event.step](names, stage.by(event.deadline)) };
    }
    case 'deadline_moved':
      if (event.cause !== 'downtime') return null;
      return { text: paragraphs(t.reminders.backAgain, stepText(stage)) };
    case 'game_paused':
      return { text: t.hosting.paused };
    case 'game_resumed':
      return { text: paragraphs(t.hosting.resumed, stepText(stage)) };
    case 'host_changed':
      if (view.status === 'lobby') return null;
      return { text: t.hosting.newHost(stage.mention(event.seat)) };
    case 'seat_covered':
      return coverNotice(stage, event);
    case 'seat_reclaimed':
      return { text: t.seats.reclaimed(stage.name(event.seat)) };
    case 'seat_offered':
      return {
        text: t.seats.offered(stage.name(event.seat)),
        buttons: [[button(t.seats.take, { kind: 'takeSeat', game: view.id, seat: event.seat })]],
      };
    case 'seat_handed_over':
      return { text: t.seats.handedOver(nameHtml(event.label), nameHtml(event.formerLabel)) };
    default:
      return null;
  }
}

function coverNotice(stage: ScreenContext, { seat, reason }: EventOf<'seat_covered'>): Content {
  const { t, view } = stage;
  return {
    text: lines(t.seats.covered[reason](nameHtml(stage.seat(seat).label)), t.seats.coverRule),
    buttons: [
      [takeBackButton(stage)],
      [button(t.seats.offer, { kind: 'offerSeat', game: view.id, seat })],
    ],
  };
}

function lastChanceCall(
  stage: ScreenContext,
  { side, deadline }: EventOf<'last_chance_opened'>,
): string {
  const { title, stakes, call } = stage.t.lastChance;
  return paragraphs(title, stakes[side], call(stage.by(deadline)));
}

function toGroup(name: string, content: Content, priority: Priority = 'notice'): Draft {
  return { name, to: 'group', content, priority };
}
