import { type GameState, publicView, seatView, type Turn } from '@golare/game';
import { groupScreen, seatAudiences } from '../audiences.ts';
import type { Content, Draft } from '../draft.ts';
import { ScreenContext } from '../screen-context.ts';
import { actionBoard } from './action.ts';
import { ballotBoard } from './ballot.ts';
import { guessBoard } from './guess.ts';
import { lobbyBoard } from './lobby.ts';
import { pickerBoard } from './picker.ts';

export const LAST_CHANCE_CALL = 'last-chance';

/** A message with buttons that is edited as its step goes on, and once more when it is over. */
export interface Board {
  readonly name: string;
  readonly to: Draft['to'];
  /** The group message that a DM's buttons belong after. */
  readonly follows?: string;
  /** What it shows in this state or a later one. */
  readonly render: (state: GameState) => Content;
}

/** The boards of the step that the game is in. */
export function openBoards(state: GameState): Board[] {
  const { phase, round, attempt } = publicView(state);
  const turn: Turn = { round, attempt };
  const ballot = `ballot-${round}-${attempt}`;
  switch (phase.step) {
    case 'lobby':
      return [inGroup('lobby', lobbyBoard)];
    case 'nomination':
      return [inGroup(`picker-${round}-${attempt}`, (screen) => pickerBoard(screen, turn))];
    case 'vote':
      return [inGroup(ballot, (screen) => ballotBoard(screen, turn))];
    case 'actions':
      return seatAudiences(state)
        .filter(({ screen }) => phase.team.includes(screen.view.seat))
        .map(({ userId, screen: { view } }) => ({
          name: `action-${round}-${userId}`,
          to: userId,
          follows: ballot,
          render: (later) => actionBoard(new ScreenContext(seatView(later, view.seat)), turn),
        }));
    case 'last_chance':
      return seatAudiences(state).map(({ userId, screen: { view } }) => ({
        name: `guess-${userId}`,
        to: userId,
        follows: LAST_CHANCE_CALL,
        render: (later) => guessBoard(new ScreenContext(seatView(later, view.seat))),
      }));
    default:
      return [];
  }
}

function inGroup(name: string, render: (screen: ScreenContext) => Content): Board {
  return { name, to: 'group', render: (state) => render(groupScreen(state)) };
}
