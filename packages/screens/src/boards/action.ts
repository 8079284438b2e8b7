import type { SeatView, Turn } from '@golare/game';
import { button } from '../buttons.ts';
import type { Content } from '../draft.ts';
import { lines, paragraphs } from '../html.ts';
import type { ScreenContext } from '../screen-context.ts';
import { isCurrent } from './attempt.ts';

/** A team member's secret choice. Nothing in it depends on their role. */
export function actionBoard(screen: ScreenContext<SeatView>, turn: Turn): Content {
  const { view, t } = screen;
  const { phase } = view;
  const team = view.rounds[turn.round - 1]?.team ?? [];
  const heading = lines(t.action.title(turn.round), t.words.team(screen.names(team)));
  const pressed = view.actions.find(({ round }) => round === turn.round);
  if (pressed || phase.step !== 'actions' || !isCurrent(view, turn)) {
    const closing = pressed ? t.action.chosen(t.words.choices[pressed.choice]) : t.action.closed;
    return { text: paragraphs(heading, closing), protect: true };
  }
  const tap = { kind: 'act', game: view.id, ...turn } as const;
  return {
    text: paragraphs(heading, t.action.ask(screen.by(phase.deadline)), t.action.rule),
    buttons: [
      [
        button(`🔒 ${t.words.choices.sakra}`, { ...tap, choice: 'sakra' }, 'success'),
        button(`🐀 ${t.words.choices.gola}`, { ...tap, choice: 'gola' }, 'danger'),
      ],
    ],
    protect: true,
  };
}
