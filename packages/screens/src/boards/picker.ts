import { type Turn, teamSize } from '@golare/game';
import { button, seatButtons } from '../buttons.ts';
import type { Content } from '../draft.ts';
import { lines, paragraphs } from '../html.ts';
import type { ScreenContext } from '../screen-context.ts';
import { finishedAttempt, isCurrent } from './attempt.ts';

/** The Capo's team picker for one attempt, open or closed. */
export function pickerBoard(screen: ScreenContext, turn: Turn): Content {
  const { view, t } = screen;
  const { phase, capo } = view;
  if (phase.step !== 'nomination' || capo === null || !isCurrent(view, turn)) {
    return { text: closedText(screen, turn) };
  }
  const size = teamSize(view.rules, view.seats.length, turn.round);
  const previous = finishedAttempt(view, { ...turn, attempt: turn.attempt - 1 })?.result;
  const at = { game: view.id, ...turn };
  return {
    text: paragraphs(
      lines(
        t.picker.title(turn.round, turn.attempt),
        previous && previous !== 'approved' && t.picker.after[previous],
        turn.attempt === view.rules.attemptsPerRound && t.picker.lastAttempt,
      ),
      lines(
        t.picker.capo(screen.mention(capo)),
        t.picker.ask(size, screen.by(phase.deadline)),
        t.picker.count(phase.picked.length, size),
      ),
    ),
    buttons: [
      ...seatButtons(screen, {
        seats: screen.everyone,
        marked: phase.picked,
        tap: (seat) => ({ kind: 'pick', ...at, seat }),
      }),
      [button(t.words.confirm, { kind: 'confirmTeam', ...at }, 'primary')],
    ],
  };
}

function closedText(screen: ScreenContext, turn: Turn): string {
  const { view, t } = screen;
  const title = t.picker.title(turn.round, turn.attempt);
  const attempt = finishedAttempt(view, turn);
  const capo = attempt?.capo ?? view.capo;
  if (capo === null || (!attempt && view.status === 'ended')) {
    return lines(title, t.picker.calledOff);
  }
  const team = attempt?.team ?? ('team' in view.phase ? view.phase.team : []);
  const verdict = team.length === 0 ? t.picker.timedOut : t.words.team(screen.names(team));
  return lines(title, t.picker.capo(screen.name(capo)), verdict);
}
