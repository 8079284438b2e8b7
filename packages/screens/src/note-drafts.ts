import { type EventOf, type GameState, visibleText } from '@golare/game';
import { audienceAt, groupScreen, type SeatAudience } from './audiences.ts';
import { type Draft, toPerson } from './draft.ts';
import { escapeHtml, isolate, lines } from './html.ts';

/** A player's own words, on one quoted line in a fixed frame, so they cannot pass for Guzman's. */
export function noteDrafts(
  state: GameState,
  { to }: EventOf<'relay_accepted'>,
  { sender, text }: { sender: SeatAudience; text: string },
): Draft[] {
  const quote = `<blockquote>${escapeHtml(isolate(visibleText(text)))}</blockquote>`;
  if (to === 'partners') return partnerDrafts(state, sender, quote);
  const chat = to === null ? 'group' : audienceAt(state, to)?.userId;
  if (chat === undefined) return [];
  const { frameTop, frameBottom } = groupScreen(state).t.relay;
  const content = { text: lines(frameTop, quote, frameBottom) };
  return [{ name: 'relay', to: chat, priority: 'notice', content, author: sender.userId }];
}

/** A signed note for each partner that the sender knows of. Most roles have none. */
function partnerDrafts(state: GameState, sender: SeatAudience, quote: string): Draft[] {
  const { view, t } = sender.screen;
  const { frameTop, frameBottom } = t.partnerNote;
  const text = lines(frameTop(sender.screen.name(view.seat)), quote, frameBottom);
  // Only a Golare's note can fail to arrive, so getting one back would prove a role.
  const content = { text, protect: true, unreturnable: true };
  return view.fellowGolare
    .flatMap((seat) => audienceAt(state, seat) ?? [])
    .map(({ userId }) => ({ ...toPerson(userId, 'partner-note', content), author: sender.userId }));
}
