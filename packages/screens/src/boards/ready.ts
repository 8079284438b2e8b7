import type { Wait } from '@golare/game';
import { button } from '../buttons.ts';
import type { Content } from '../draft.ts';
import { lines, paragraphs } from '../html.ts';
import type { ScreenContext } from '../screen-context.ts';

/** The wait that a message offers Klar for. */
export interface WaitInRound {
  readonly round: number;
  readonly wait: Wait;
}

/** Adds Klar to a message while a wait is open. It shows who has tapped, and nothing else. */
export function withKlar(screen: ScreenContext, content: Content, only?: WaitInRound): Content {
  const { view, t } = screen;
  if (!view.readiness) return content;
  const { wait, ready } = view.readiness;
  if (only && (only.round !== view.round || only.wait !== wait)) return content;
  const tapped = t.ready.tapped(ready.length, view.seats.length, screen.names(ready));
  return {
    ...content,
    text: paragraphs(content.text, lines(t.ready.ask[wait], tapped)),
    buttons: [[button(t.ready.button, { kind: 'ready', game: view.id, round: view.round, wait })]],
  };
}

/** A message that holds nothing but Klar. */
export function readyBoard(screen: ScreenContext, wait: WaitInRound): Content {
  const open = withKlar(screen, { text: '' }, wait);
  return open.buttons ? open : { text: screen.t.ready.over };
}
