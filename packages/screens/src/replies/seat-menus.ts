import type { GameState, Language, SeatView } from '@golare/game';
import { groupScreen, seatScreen } from '../audiences.ts';
import { statusText } from '../boards/status.ts';
import { button, seatButtons } from '../buttons.ts';
import type { Button, Content } from '../draft.ts';
import { wellFormed } from '../html.ts';
import { PACKS } from '../languages/packs.ts';
import type { ScreenContext } from '../screen-context.ts';
import { roleCard, statusCard } from '../seat-cards.ts';
import type { MenuTopic, Tap } from '../taps.ts';
import { recipientMenu } from './notes.ts';
import { noticeReply, refusalReply } from './notices.ts';

export function groupStatus(state: GameState): Content {
  return { text: statusText(groupScreen(state)) };
}

/** The answer to a seated player's DM command, built from their seat's view. */
export function seatMenu(
  state: GameState,
  seat: number,
  topic: Exclude<MenuTopic, 'history' | 'tip' | 'leave' | 'back'>,
): Content {
  const screen = seatScreen(state, seat);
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
  if (action === 'relay') return recipientMenu(screen);
  const choices = (tap: (seat: number) => Tap): Button[][] =>
    seatButtons(screen, { seats: targets, tap });
  if (targets.length === 0) return noticeReply(language, 'nobodyToPick');
  return action === 'watch'
    ? { text: t.watch.ask, buttons: choices((seat) => ({ kind: 'watch', game, round, seat })) }
    : {
        text: t.investigation.ask,
        buttons: choices((seat) => ({ kind: 'investigate', game, seat })),
      };
}
