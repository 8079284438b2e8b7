import { type GameState, type Language, type SeatView, seatView } from '@golare/game';
import { groupStage } from '../audiences.ts';
import { seatButtons } from '../boards/seat-buttons.ts';
import { statusText } from '../boards/status.ts';
import type { Button, Content } from '../draft.ts';
import { wellFormed } from '../html.ts';
import { PACKS } from '../languages/packs.ts';
import { ScreenContext } from '../screen-context.ts';
import { roleCard, statusCard } from '../seat-cards.ts';
import { button, type Tap, type Topic } from '../taps.ts';
import { noticeReply, refusalReply } from './notices.ts';

export function groupStatus(state: GameState): Content {
  return { text: statusText(groupStage(state)) };
}

/** The answer to a seated player's DM command, built from their seat's view. */
export function seatMenu(
  state: GameState,
  seat: number,
  topic: Exclude<Topic, 'leave' | 'back'>,
): Content {
  const stage = new ScreenContext(seatView(state, seat));
  if (topic === 'role') return roleCard(stage);
  if (topic === 'status') return statusCard(stage);
  return sideActionMenu(stage, topic);
}

export function gameChoice(
  language: Language,
  topic: Topic,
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
  const stage = groupStage(state);
  return { text: stage.t.words.youPicked(stage.name(picked)) };
}

/** Asks for the text of a /viska to a seat, or to the group. */
export function relayPrompt(state: GameState, to: number | null): Content {
  const stage = groupStage(state);
  const { relay } = stage.t;
  return {
    text: relay.write(to === null ? relay.group : stage.name(to)),
    buttons: [[button(relay.drop, { kind: 'dropRelay', game: state.id })]],
  };
}

export function relayDropped(language: Language): Content {
  return { text: PACKS[language].relay.dropped };
}

/** Lets the host choose which stand-in's seat to offer. */
export function handOverMenu(state: GameState): Content {
  const stage = groupStage(state);
  const { id: game, language, status } = stage.view;
  const seats = stage.everyone.filter((seat) => stage.seat(seat).standIn);
  if (status === 'lobby') return refusalReply(language, { code: 'not_started' });
  if (seats.length === 0) return refusalReply(language, { code: 'no_stand_in' });
  return {
    text: stage.t.seats.whichSeat,
    buttons: seatButtons(stage, { seats, tap: (seat) => ({ kind: 'offerSeat', game, seat }) }),
  };
}

function sideActionMenu(
  stage: ScreenContext<SeatView>,
  action: keyof SeatView['sideActions'],
): Content {
  const { view, t } = stage;
  const { id: game, round, language } = view;
  const { refusal, targets, left } = view.sideActions[action];
  if (refusal) return refusalReply(language, { code: refusal });
  const choices = (tap: (seat: number) => Tap): Button[][] =>
    seatButtons(stage, { seats: targets, tap });
  if (action === 'relay') {
    const to = (seat: number | null): Tap => ({ kind: 'relayTo', game, round, seat });
    return {
      text: t.relay.ask(left),
      buttons: [[button(t.relay.toGroup, to(null))], ...choices(to)],
    };
  }
  if (targets.length === 0) return noticeReply(language, 'nobodyToPick');
  return action === 'watch'
    ? { text: t.watch.ask, buttons: choices((seat) => ({ kind: 'watch', game, round, seat })) }
    : {
        text: t.investigation.ask,
        buttons: choices((seat) => ({ kind: 'investigate', game, seat })),
      };
}
