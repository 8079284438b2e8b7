import type { SeatView, SecretEvent } from '@golare/game';
import type { SeatAudience } from './audiences.ts';
import { type Content, type Draft, toPerson } from './draft.ts';
import { italic, lines } from './html.ts';
import { disguiseWarning } from './optional-roles.ts';
import type { ScreenContext } from './screen-context.ts';
import { clueText, roleCard, verdictText } from './seat-cards.ts';

/** The DM about a secret event, to the one person who may know of it. */
export function secretDraft({ userId, screen }: SeatAudience, event: SecretEvent): Draft | null {
  const content = secretContent(screen, event);
  if (!content) return null;
  const priority = content.protect ? 'critical' : 'notice';
  return { ...toPerson(userId, event.type, content), priority };
}

function secretContent(screen: ScreenContext<SeatView>, event: SecretEvent): Content | null {
  const { t } = screen;
  switch (event.type) {
    case 'role_dealt':
      return roleCard(screen);
    case 'seat_reminded':
      return { text: t.reminders.seat[event.step](screen.by(event.deadline)) };
    case 'absence_warned':
      return { text: t.reminders.absence(event.missed) };
    case 'relay_accepted': {
      if (event.to === 'partners') return { text: t.partnerNote.sent(event.left) };
      const recipient = event.to === null ? t.relay.group : screen.name(event.to);
      return { text: t.relay.sent(recipient, event.left) };
    }
    case 'relay_returned':
      return { text: t.relay.returned(event.left) };
    case 'watch_placed':
      return { text: t.watch.placed(screen.name(event.target)), protect: true };
    case 'clue_found':
      return {
        text: lines(clueText(screen, event), italic(t.watch.caveat(screen.table.clueAccuracy))),
        protect: true,
      };
    case 'watch_noticed':
      return { text: t.watch.noticed, protect: true };
    case 'investigation_answered': {
      const caveat = t.investigation.caveat(screen.table.investigationAccuracy);
      return {
        text: lines(verdictText(screen, event), italic(lines(caveat, disguiseWarning(screen)))),
        protect: true,
      };
    }
    // The seat's own board shows these.
    case 'action_recorded':
    case 'guess_toggled':
    case 'guess_recorded':
      return null;
  }
}
