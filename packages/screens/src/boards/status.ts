import type { Outcome, PublicRound } from '@golare/game';
import type { Content } from '../draft.ts';
import { lines, paragraphs } from '../html.ts';
import type { ScreenContext } from '../screen-context.ts';

export const OUTCOME_MARKS: Readonly<Record<Outcome, string>> = {
  success: '✅',
  fail: '🚨',
  kaos_fail: '💥',
};

/** The pinned message. It never names the winner, which is for the finale to tell. */
export function statusBoard(stage: ScreenContext): Content {
  return { text: statusText(stage), ...(stage.view.status !== 'ended' && { pinned: true }) };
}

export function statusText(stage: ScreenContext): string {
  const { view, t } = stage;
  if (view.status === 'ended') return t.status.over;
  const host = view.host !== null && t.status.host(stage.name(view.host));
  if (view.status === 'lobby') return lines(t.status.lobby(view.seats.length), host);
  return paragraphs(
    lines(t.status.title(view.round), t.words.score(view.score)),
    lines(view.capo !== null && t.picker.capo(stage.name(view.capo)), stepText(stage)),
    lines(...view.rounds.map((round) => resultLine(stage, round))),
    lines(t.status.table(stage.names(stage.everyone)), host),
  );
}

/** What the game is waiting for, and until when. */
export function stepText(stage: ScreenContext): string {
  const { view, t } = stage;
  const { phase } = view;
  if (phase.step === 'lobby' || phase.step === 'ended') return '';
  if (view.status === 'paused') return t.status.paused;
  return lines(
    'team' in phase && t.words.team(stage.names(phase.team)),
    t.status.steps[phase.step](stage.time(phase.deadline)),
    view.awaited.length > 0 && t.status.awaited(stage.names(view.awaited)),
  );
}

function resultLine(
  stage: ScreenContext,
  { number, outcome, team, golaCount }: PublicRound,
): string {
  const { t } = stage;
  if (outcome === null) return '';
  const who = outcome === 'kaos_fail' ? t.status.kaos : stage.names(team ?? []);
  const count = golaCount ? ` (${t.status.golade(golaCount)})` : '';
  return `${OUTCOME_MARKS[outcome]} ${t.words.job(number)}: ${who}${count}`;
}
