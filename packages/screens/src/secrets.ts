import type { SeatView, SecretEvent } from '@golare/game';
import type { Reader } from './audiences.ts';
import type { Content, Draft } from './draft.ts';
import { italic, lines } from './html.ts';
import type { ScreenContext } from './screen-context.ts';
import { clueText, roleCard, verdictText } from './seat-cards.ts';

/** The DM about a secret event, to the one person who may know of it. */
export function confide({ userId, stage }: Reader, event: SecretEvent): Draft | null {
  const content = secretContent(stage, event);
  if (!content) return null;
  const priority = content.protect ? 'critical' : 'notice';
  return { name: `${event.type}-${userId}`, to: userId, content, priority };
}

function secretContent(stage: ScreenContext<SeatView>, event: SecretEvent): Content | null {
  const { t } = stage;
  switch (event.type) {
    case 'role_dealt':
      return roleCard(stage);
    case 'seat_reminded':
      return { text: t.reminders.seat[event.step](stage.by(event.deadline)) };
    case 'absence_warned':
      return { text: t.reminders.absence(event.missed) };
    case 'relay_accepted': {
      const recipient = event.to === null ? t.relay.group : stage.name(event.to);
      return { text: t.relay.sent(recipient, event.left) };
    }
    case 'watch_placed':
      return { text: t.watch.placed(stage.name(event.target)), protect: true };
    case 'clue_found':
      return { text: lines(clueText(stage, event), italic(t.watch.caveat)), protect: true };
    case 'watch_noticed':
      return { text: t.watch.noticed, protect: true };
    case 'investigation_answered':
      return {
        text: lines(verdictText(stage, event), italic(t.investigation.caveat)),
        protect: true,
      };
    // The seat's own board shows these.
    case 'action_recorded':
    case 'guess_toggled':
    case 'guess_recorded':
      return null;
  }
}
