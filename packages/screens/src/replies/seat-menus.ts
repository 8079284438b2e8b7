import {
  type GameState,
  type Language,
  type NoteRecipient,
  offersPartnerNotes,
  type SeatView,
  seatView,
} from '@golare/game';
import { groupScreen } from '../audiences.ts';
import { seatButtons } from '../boards/seat-buttons.ts';
import { statusText } from '../boards/status.ts';
import type { Button, Content } from '../draft.ts';
import { paragraphs, wellFormed } from '../html.ts';
import { PACKS, type Pack } from '../languages/packs.ts';
import { ScreenContext } from '../screen-context.ts';
import { roleCard, statusCard } from '../seat-cards.ts';
import { button, type MenuTopic, type Tap } from '../taps.ts';
import { noticeReply, refusalReply } from './notices.ts';

/** How long a begun note waits for its sender. */
export const NOTE_MINUTES = 5;

export function groupStatus(state: GameState): Content {
  return { text: statusText(groupScreen(state)) };
}

/** The answer to a seated player's DM command, built from their seat's view. */
export function seatMenu(
  state: GameState,
  seat: number,
  topic: Exclude<MenuTopic, 'history' | 'tip' | 'leave' | 'back'>,
): Content {
  const screen = new ScreenContext(seatView(state, seat));
  if (topic === 'role') return roleCard(screen);
  if (topic === 'status') return statusCard(screen);
  return sideActionMenu(screen, topic);
}

export function gameChoice(
  language: Language,
  topic: MenuTopic,
  games: readonly { id: string; title: string | null }[],
): Content {
  return {
    text: PACKS[language].status.whichGame,
    buttons: games.map(({ id, title }, index) => [
      button(`${index + 1}. ${wellFormed(title ?? '')}`, { kind: 'chooseGame', game: id, topic }),
    ]),
  };
}

/** What is left of a side action's menu once a seat has been picked. */
export function usedMenu(state: GameState, picked: number): Content {
  const screen = groupScreen(state);
  return { text: screen.t.words.youPicked(screen.name(picked)) };
}

/** Asks who is to have the text that came with /viska, in the message with the id `note`. */
export function noteMenu(state: GameState, seat: number, note: number): Content {
  const screen = new ScreenContext(seatView(state, seat));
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

/** Lets the host choose which stand-in's seat to offer. */
export function handOverMenu(state: GameState): Content {
  const screen = groupScreen(state);
  const { id: game, language, status } = screen.view;
  const seats = screen.everyone.filter((seat) => screen.seat(seat).standIn);
  if (status === 'lobby') return refusalReply(language, { code: 'not_started' });
  if (seats.length === 0) return refusalReply(language, { code: 'no_stand_in' });
  return {
    text: screen.t.seats.whichSeat,
    buttons: seatButtons(screen, { seats, tap: (seat) => ({ kind: 'chooseSeat', game, seat }) }),
  };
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

function sideActionMenu(
  screen: ScreenContext<SeatView>,
  action: keyof SeatView['sideActions'],
): Content {
  const { view, t } = screen;
  const { id: game, round, language } = view;
  const { refusal, targets } = view.sideActions[action];
  if (refusal) {
    const limit = action === 'relay' ? view.rules.relaysPerRound : undefined;
    return refusalReply(language, { code: refusal, limit });
  }
  const choices = (tap: (seat: number) => Tap): Button[][] =>
    seatButtons(screen, { seats: targets, tap });
  if (action === 'relay') {
    const buttons = recipientButtons(screen, (to) => ({ kind: 'relayTo', game, round, to }));
    return { text: recipientQuestion(screen), buttons };
  }
  if (targets.length === 0) return noticeReply(language, 'nobodyToPick');
  return action === 'watch'
    ? { text: t.watch.ask, buttons: choices((seat) => ({ kind: 'watch', game, round, seat })) }
    : {
        text: t.investigation.ask,
        buttons: choices((seat) => ({ kind: 'investigate', game, seat })),
      };
}
