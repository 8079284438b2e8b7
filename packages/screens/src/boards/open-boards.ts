import { type GameState, publicView, type Turn, type Wait } from '@golare/game';
import { groupScreen, seatAudiences, seatScreen } from '../audiences.ts';
import type { Content, Draft } from '../draft.ts';
import type { ScreenContext } from '../screen-context.ts';
import { actionBoard } from './action.ts';
import { ballotBoard } from './ballot.ts';
import { guessBoard } from './guess.ts';
import { lobbyBoard } from './lobby.ts';
import { pickerBoard } from './picker.ts';
import { readyBoard } from './ready.ts';

export const LAST_CHANCE_CALL = 'last-chance';

/** A message with buttons that is edited as its step goes on, and once more when it is over. */
export interface Board {
  readonly name: string;
  readonly to: Draft['to'];
  /** The group message that a DM's buttons belong after. */
  readonly follows?: string;
  /** If this step comes next, its messages go before the board's last edit. */
  readonly yieldsTo?: GameState['phase']['step'];
  /** What it shows in this state or a later one. */
  readonly render: (state: GameState) => Content;
}

/** The boards of the step that the game is in. */
export function openBoards(state: GameState): Board[] {
  const { phase, round, attempt } = publicView(state);
  const turn: Turn = { round, attempt };
  const ballot = `ballot-${round}-${attempt}`;
  const ballotInGroup = inGroup(ballot, (screen) => ballotBoard(screen, turn));
  const klarInGroup = (name: string, wait: Wait): Board =>
    inGroup(name, (screen) => readyBoard(screen, { round, wait }));
  switch (phase.step) {
    case 'lobby':
      return [inGroup('lobby', lobbyBoard)];
    case 'nomination':
      return [inGroup(`picker-${round}-${attempt}`, (screen) => pickerBoard(screen, turn))];
    case 'vote':
    case 'reveal':
      return [ballotInGroup];
    case 'actions':
      return [ballotInGroup, ...actionBoards(state, { turn, team: phase.team, ballot })];
    case 'interlude':
      if (!hasRoomForKlar(state)) return [];
      // Many games end their night at once, and their missions must not wait for an edit.
      return [{ ...klarInGroup(`ready-${round}`, 'interlude'), yieldsTo: 'nomination' }];
    case 'last_chance':
      return [klarInGroup('last-chance-ready', 'last_chance'), ...guessBoards(state)];
    default:
      return [];
  }
}

function actionBoards(
  state: GameState,
  { turn, team, ballot }: { turn: Turn; team: number[]; ballot: string },
): Board[] {
  return seatAudiences(state)
    .filter(({ screen }) => team.includes(screen.view.seat))
    .map(({ userId, screen: { view } }) => ({
      name: `action-${turn.round}-${userId}`,
      to: userId,
      follows: ballot,
      render: (later) => actionBoard(seatScreen(later, view.seat), turn),
    }));
}

function guessBoards(state: GameState): Board[] {
  return seatAudiences(state).map(({ userId, screen: { view } }) => ({
    name: `guess-${userId}`,
    to: userId,
    follows: LAST_CHANCE_CALL,
    render: (later) => guessBoard(seatScreen(later, view.seat)),
  }));
}

/**
 * A round whose first team passes posts eight messages at most. After two reminders there is none
 * to spare, and Klar is on the pinned status alone.
 */
function hasRoomForKlar({ rounds }: GameState): boolean {
  const round = rounds.at(-1);
  return !(round?.attempts.length === 1 && round.groupReminders === 2);
}

function inGroup(name: string, render: (screen: ScreenContext) => Content): Board {
  return { name, to: 'group', render: (state) => render(groupScreen(state)) };
}
