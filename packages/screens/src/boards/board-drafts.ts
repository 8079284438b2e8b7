import { isDeepStrictEqual } from 'node:util';
import { type GameState, publicView } from '@golare/game';
import { groupScreen, seatAudiences } from '../audiences.ts';
import type { Content, Draft, DraftPriority } from '../draft.ts';
import { type Board, openBoards } from './open-boards.ts';
import { statusBoard } from './status.ts';

export interface BoardDrafts {
  /** Last edits of the boards whose step is over. */
  readonly closing: Draft[];
  /** New boards, and edits of those that changed. */
  readonly open: Draft[];
}

/** What it takes to bring the boards of one state up to the next. */
export function boardDrafts(before: GameState | null, after: GameState): BoardDrafts {
  const was = before ? openBoards(before) : [];
  const is = openBoards(after);
  const among = (boards: Board[], { name }: Board): boolean => boards.some((b) => b.name === name);
  // Whoever has just lost their seat loses its buttons, and gets no edit built from its view.
  const entitled = ({ to }: Board): boolean =>
    to === 'group' || seatAudiences(after).some(({ userId }) => userId === to);
  const edit = (board: Board): Draft[] => {
    const content = board.render(after);
    if (before && isDeepStrictEqual(content, board.render(before))) return [];
    const isCosmetic = content.buttons && before?.phase.step === after.phase.step;
    const mayWait = isCosmetic || board.yieldsTo === after.phase.step;
    return [draftOf(board, content, mayWait ? 'refresh' : 'critical')];
  };
  // A board that was answered goes on showing the answer.
  const unanswered = (board: Board): boolean => Boolean(before && board.render(before).buttons);
  const withdraw = (board: Board): Draft[] => {
    const { t, view } = groupScreen(after);
    const hasBlocked = view.seats.some(
      ({ userId, cover }) => userId === board.to && cover === 'blocked',
    );
    return hasBlocked ? [] : [draftOf(board, { text: t.seats.yourSeatWasCovered }, 'notice')];
  };
  const over = was.filter((board) => !among(is, board));
  return {
    closing: over
      .filter(unanswered)
      .flatMap((board) => (entitled(board) ? edit(board) : withdraw(board))),
    open: is.flatMap((board) => (among(was, board) ? edit(board) : firstDraft(board, after))),
  };
}

/** The pinned status, if it reads differently now. */
export function statusDrafts(before: GameState | null, after: GameState): Draft[] {
  const [was, is] = [before && groupScreen(before), groupScreen(after)];
  if (is.view.round === 0) return [];
  const content = statusBoard(is);
  if (was && isDeepStrictEqual(content, statusBoard(was))) return [];
  // A refresh may overtake a held message, so news of a result has to queue behind its reveal.
  const routine =
    was?.view.status === is.view.status && isDeepStrictEqual(was.view.score, is.view.score);
  return [draftOf({ name: 'status', to: 'group' }, content, routine ? 'refresh' : 'notice')];
}

function firstDraft(board: Board, state: GameState): Draft {
  const { status, phaseKey } = publicView(state);
  return {
    ...draftOf(board, board.render(state), 'critical'),
    ...(status !== 'lobby' && { gate: phaseKey }),
    ...(board.follows && { after: board.follows }),
  };
}

function draftOf(
  board: Pick<Board, 'name' | 'to'>,
  content: Content,
  priority: DraftPriority,
): Draft {
  return { name: board.name, editable: true, to: board.to, content, priority };
}
