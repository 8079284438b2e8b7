import type { PublicPhase, SeatView } from '@golare/game';
import { button, seatButtons } from '../buttons.ts';
import type { Content } from '../draft.ts';
import { lines, paragraphs } from '../html.ts';
import { showdownTasks } from '../last-chance.ts';
import type { ScreenContext } from '../screen-context.ts';

/** Sista Chansen's picker, which both sides get. */
export function guessBoard(screen: ScreenContext<SeatView>): Content {
  const { view, t } = screen;
  const { phase, guess, id: game } = view;
  if (phase.step !== 'last_chance' || guess?.confirmed) {
    const closing = guess ? t.lastChance.answered(screen.names(guess.picks)) : t.lastChance.closed;
    return { text: lines(t.lastChance.title, closing), protect: true };
  }
  const several = phase.pickCount > 1;
  const confirm = button(t.words.confirm, { kind: 'confirmGuess', game }, 'primary');
  return {
    text: paragraphs(t.lastChance.title, question(screen, phase)),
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

function question(
  screen: ScreenContext<SeatView>,
  { side, pickCount, showdown, deadline }: Extract<PublicPhase, { step: 'last_chance' }>,
): string {
  const { view, t } = screen;
  const by = screen.by(deadline);
  if (showdown === null) {
    return pickCount > 1 ? t.lastChance.askMany[side](pickCount, by) : t.lastChance.askOne(by);
  }
  const marks = view.guess?.picks ?? [];
  return paragraphs(
    showdownTasks(screen, showdown),
    t.showdown.ask(pickCount, by),
    marks.length > 0 && t.showdown.marked(screen.names(marks)),
  );
}
