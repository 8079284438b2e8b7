import type { GameState } from '@golare/game';
import { groupScreen } from '../audiences.ts';
import { button, seatButtons } from '../buttons.ts';
import type { Content } from '../draft.ts';
import type { TapOf } from '../taps.ts';

// These are built from the public view, so they are the same for every role.

type Opinion = TapOf<'tip'>['opinion'];

/** Asks the player in `source` whom their tip is about. */
export function tipMenu(state: GameState, source: number): Content {
  const screen = groupScreen(state);
  const { id: game, round } = screen.view;
  return {
    text: screen.t.tip.ask,
    buttons: seatButtons(screen, {
      seats: screen.everyone.filter((seat) => seat !== source),
      tap: (seat) => ({ kind: 'tipAbout', game, round, seat }),
    }),
  };
}

/** Asks what a tip says about a seat. */
export function opinionMenu(state: GameState, seat: number): Content {
  const screen = groupScreen(state);
  const { id: game, round } = screen.view;
  const { tip } = screen.t;
  const opinions = (['suspect', 'trusted'] as const).map((opinion) =>
    button(tip.opinions[opinion], { kind: 'tip', game, round, seat, opinion }),
  );
  return {
    text: tip.whatAbout(screen.name(seat)),
    buttons: [opinions, [button(tip.back, { kind: 'chooseGame', game, topic: 'tip' })]],
  };
}

/** Tells which tip stands for this round. `seat` is null if its subject's seat has changed hands. */
export function givenTip(state: GameState, seat: number | null, opinion: Opinion): Content {
  const screen = groupScreen(state);
  const { given, spent, formerPlayer } = screen.t.tip;
  return { text: `${given[opinion](seat === null ? formerPlayer : screen.name(seat))} ${spent}` };
}
