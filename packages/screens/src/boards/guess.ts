import type { SeatView } from '@golare/game';
import type { Content } from '../draft.ts';
import { lines, paragraphs } from '../html.ts';
import type { ScreenContext } from '../screen-context.ts';
import { button } from '../taps.ts';
import { seatButtons } from './seat-buttons.ts';

/** Sista Chansen's picker, which both sides get. */
export function guessBoard(screen: ScreenContext<SeatView>): Content {
  const { view, t } = screen;
  const { phase, guess, id: game } = view;
  if (phase.step !== 'last_chance' || guess?.confirmed) {
    const closing = guess ? t.lastChance.answered(screen.names(guess.picks)) : t.lastChance.closed;
    return { text: lines(t.lastChance.title, closing), protect: true };
  }
  const by = screen.by(phase.deadline);
  const several = phase.pickCount > 1;
  const confirm = button(t.words.confirm, { kind: 'confirmGuess', game }, 'primary');
  return {
    text: paragraphs(
      t.lastChance.title,
      several ? t.lastChance.askMany[phase.side](phase.pickCount, by) : t.lastChance.askOne(by),
    ),
    buttons: [
      ...seatButtons(screen, {
        seats: screen.everyone.filter((seat) => seat !== view.seat),
        marked: guess?.picks ?? [],
        tap: (seat) => ({ kind: 'guess', game, seat }),
      }),
      ...(several ? [[confirm]] : []),
    ],
    protect: true,
  };
}
