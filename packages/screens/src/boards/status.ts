import type { Outcome, PublicRound } from '@golare/game';
import type { Content } from '../draft.ts';
import { lines, paragraphs } from '../html.ts';
import type { ScreenContext } from '../screen-context.ts';
import { withKlar } from './ready.ts';

export const OUTCOME_MARKS: Readonly<Record<Outcome, string>> = {
  success: '✅',
  fail: '🚨',
  kaos_fail: '💥',
};

/** The pinned message. It never names the winner, which is for the finale to tell. */
export function statusBoard(screen: ScreenContext): Content {
  const pin = screen.view.status !== 'ended' && { pinned: true };
  return withKlar(screen, { text: statusText(screen), ...pin });
}

export function statusText(screen: ScreenContext): string {
  const { view, t } = screen;
  if (view.status === 'ended') return screen.withNewGameHint(t.status.over);
  const host = view.host !== null && t.status.host(screen.name(view.host));
  if (view.status === 'lobby') {
    return paragraphs(lines(t.status.lobby(view.seats.length), host), holdText(screen));
  }
  return paragraphs(
    lines(t.status.title(view.round), t.words.score(view.score)),
    lines(view.capo !== null && t.picker.capo(screen.name(view.capo)), stepText(screen)),
    lines(...view.rounds.map((round) => resultLine(screen, round))),
    lines(t.status.table(screen.names(screen.everyone)), host),
  );
}

/** What the game is waiting for, and until when. */
export function stepText(screen: ScreenContext): string {
  const { view, t } = screen;
  const { phase } = view;
  if (phase.step === 'lobby' || phase.step === 'ended') return '';
  if (view.hold) return holdText(screen);
  if (view.closing) return t.status.closing;
  if (view.status === 'paused') return t.status.paused;
  return lines(
    'team' in phase && t.words.team(screen.names(phase.team)),
    t.status.steps[phase.step](screen.time(phase.deadline)),
    view.awaited.length > 0 && t.status.awaited(screen.names(view.awaited)),
  );
}

/** Why the clock stands still, and what to do about it. It is empty while the clock runs. */
export function holdText(screen: ScreenContext): string {
  const { view, t } = screen;
  if (!view.hold) return '';
  const { reason, awaited } = view.hold;
  return lines(
    `${t.holds.title} ${t.holds.why[reason]}`,
    awaited.length > 0 && t.status.awaited(screen.mentions(awaited)),
    t.holds.promise,
  );
}

function resultLine(
  screen: ScreenContext,
  { number, outcome, team, golaCount }: PublicRound,
): string {
  const { t } = screen;
  if (outcome === null) return '';
  const who = outcome === 'kaos_fail' ? t.status.kaos : screen.names(team ?? []);
  const count = golaCount ? ` (${t.status.golade(golaCount)})` : '';
  return `${OUTCOME_MARKS[outcome]} ${t.words.job(number)}: ${who}${count}`;
}
