import type { EventOf, PublicEvent } from '@golare/game';
import { LAST_CHANCE_CALL } from './boards/open-boards.ts';
import { stepText } from './boards/status.ts';
import { type Content, type Draft, toGroup } from './draft.ts';
import { paragraphs } from './html.ts';
import { showdownTasks } from './last-chance.ts';
import { closingCard, coverCard, offerCard } from './notice-cards.ts';
import { playerNameHtml } from './player-name.ts';
import type { ScreenContext } from './screen-context.ts';
import { missionDraft, openingDraft, revealDraft } from './story.ts';

/** The group's message about a public event. Most events have none: a board shows them. */
export function announcementDraft(screen: ScreenContext, event: PublicEvent): Draft | null {
  switch (event.type) {
    case 'game_started':
      return openingDraft(screen, event);
    case 'round_opened':
      return missionDraft(screen, event);
    case 'round_revealed':
      return revealDraft(screen, event);
    case 'last_chance_opened':
      return toGroup(LAST_CHANCE_CALL, { text: lastChanceCall(screen, event) }, 'critical');
    case 'seat_covered':
      return screen.view.ending ? null : coverCard(screen, screen.seat(event.seat));
    case 'seat_offered':
      return offerCard(screen, screen.seat(event.seat));
    case 'game_closing':
      return closingCard(screen);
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

function notice(screen: ScreenContext, event: PublicEvent): Content | null {
  const { t, view } = screen;
  switch (event.type) {
    case 'group_reminded': {
      const names = screen.mentions(event.seats);
      return { text: t.reminders.group[event.step](names, screen.by(event.deadline)) };
    }
    case 'deadline_moved':
      if (event.cause !== 'downtime') return null;
      return { text: paragraphs(t.reminders.backAgain, stepText(screen)) };
    case 'game_paused':
      return { text: event.byOperator ? t.operator.paused : t.hosting.paused };
    case 'game_resumed':
      return { text: paragraphs(t.hosting.resumed, stepText(screen)) };
    case 'host_changed':
      if (view.status === 'lobby') return null;
      return { text: t.hosting.newHost(screen.mention(event.seat)) };
    case 'seat_reclaimed':
      return { text: t.seats.reclaimed(screen.name(event.seat)) };
    case 'seat_handed_over':
      return {
        text: t.seats.handedOver(playerNameHtml(event.label), playerNameHtml(event.formerLabel)),
      };
    default:
      return null;
  }
}

function lastChanceCall(
  screen: ScreenContext,
  { side, deadline }: EventOf<'last_chance_opened'>,
): string {
  const { t, view } = screen;
  const { title, stakes, call } = t.lastChance;
  const by = screen.by(deadline);
  const showdown = view.phase.step === 'last_chance' ? view.phase.showdown : null;
  if (showdown === null) return paragraphs(title, stakes[side], call(by));
  return paragraphs(
    title,
    t.showdown.opens[side],
    showdownTasks(screen, showdown),
    t.showdown.stakes[showdown.ifBothRight],
    t.showdown.call(by),
  );
}
