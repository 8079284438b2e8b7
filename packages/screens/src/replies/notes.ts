import {
  type GameState,
  type Language,
  type NoteRecipient,
  offersPartnerNotes,
  type SeatView,
} from '@golare/game';
import { groupScreen, seatScreen } from '../audiences.ts';
import { button, seatButtons } from '../buttons.ts';
import type { Button, Content } from '../draft.ts';
import { paragraphs } from '../html.ts';
import { PACKS, type Pack } from '../languages/packs.ts';
import type { ScreenContext } from '../screen-context.ts';
import type { Tap } from '../taps.ts';

/** How long a begun note waits for its sender. */
export const NOTE_MINUTES = 5;

/** Answers a bare /viska: asks who is to have the note, and only then for its text. */
export function recipientMenu(screen: ScreenContext<SeatView>): Content {
  const { id: game, round } = screen.view;
  const buttons = recipientButtons(screen, (to) => ({ kind: 'relayTo', game, round, to }));
  return { text: recipientQuestion(screen), buttons };
}

/** Asks who is to have the text that came with /viska, in the message with the id `note`. */
export function noteMenu(state: GameState, seat: number, note: number): Content {
  const screen = seatScreen(state, seat);
  const { id: game } = screen.view;
  const { relay } = screen.t;
  const buttons = recipientButtons(screen, (to) => ({ kind: 'sendNote', game, note, to }));
  return {
    text: paragraphs(recipientQuestion(screen), relay.sendsAtOnce(NOTE_MINUTES)),
    buttons: [...buttons, [button(relay.drop, { kind: 'dropRelay', game })]],
  };
}

/** Asks for the text of a /viska. */
export function relayPrompt(state: GameState, to: NoteRecipient): Content {
  const screen = groupScreen(state);
  const { relay, partnerNote } = screen.t;
  const other = to === null ? relay.group : partnerNote.partners;
  return {
    text: paragraphs(
      relay.write(typeof to === 'number' ? screen.name(to) : other),
      to === 'partners' && partnerNote.about,
      relay.lapses(NOTE_MINUTES),
    ),
    buttons: [[button(relay.drop, { kind: 'dropRelay', game: state.id })]],
  };
}

/** How a note ended. It is `over` when that is no longer known. */
export type NoteEnding = keyof Pack['relay']['ended'];

/** What is left of a note's prompt. */
export function endedNote(language: Language, ending: NoteEnding): Content {
  return { text: PACKS[language].relay.ended[ending] };
}

/** The answer to a note that came during a pause. */
export function noteKept(language: Language): Content {
  return { text: PACKS[language].relay.kept(NOTE_MINUTES) };
}

function recipientQuestion({ view, t }: ScreenContext<SeatView>): string {
  const question = t.relay.ask(view.sideActions.relay.left);
  return paragraphs(question, offersPartnerNotes(view) && t.partnerNote.about);
}

function recipientButtons(
  screen: ScreenContext<SeatView>,
  tap: (to: NoteRecipient) => Tap,
): Button[][] {
  const { view, t } = screen;
  return [
    [button(t.relay.toGroup, tap(null))],
    ...seatButtons(screen, { seats: view.sideActions.relay.targets, tap }),
    ...(offersPartnerNotes(view) ? [[button(t.partnerNote.button, tap('partners'))]] : []),
  ];
}
