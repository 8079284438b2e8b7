import type { EventOf } from '@golare/game';
import type { Draft, Narration } from './draft.ts';
import { lines, paragraphs } from './html.ts';
import { optionalRolesText } from './optional-roles.ts';
import type { ScreenContext } from './screen-context.ts';

interface Passage extends Omit<Narration, 'before' | 'after'> {
  readonly title: string;
  /** What is sent unless a worker rewords it in time. */
  readonly prose: string;
  readonly facts: string;
}

/** A group message whose prose may be reworded, between a title and facts that may not. */
export function narrated({ title, prose, facts, ...narration }: Passage): Draft {
  const [before, after] = [`${title}\n\n`, `\n\n${facts}`];
  return {
    name: narration.scene,
    to: 'group',
    priority: 'critical',
    content: { text: before + prose + after },
    narration: { ...narration, before, after },
  };
}

export function openingDraft(screen: ScreenContext, event: EventOf<'game_started'>): Draft {
  const { t, table } = screen;
  return narrated({
    scene: 'opening',
    round: 1,
    title: t.opening.title,
    prose: t.opening.prose,
    facts: paragraphs(
      t.opening.rules(event.seatCount, event.golareCount),
      table.tipOff && t.opening.tipOff,
      optionalRolesText(screen),
      t.opening.goal[table.showdown ? 'bothGuess' : 'losersGuess'],
    ),
  });
}

export function missionDraft(
  { t, view }: ScreenContext,
  { round, teamSize, prepared }: EventOf<'round_opened'>,
): Draft {
  return narrated({
    scene: 'mission',
    round,
    prepared,
    title: t.mission.title(round),
    prose: t.mission.prose[round - 1] ?? '',
    facts: lines(t.mission.needs(teamSize), round > 1 && t.words.score(view.score)),
  });
}

export function revealDraft(screen: ScreenContext, event: EventOf<'round_revealed'>): Draft {
  const { t, view } = screen;
  const { round, outcome, team, golaCount, score } = event;
  const goesOn = Math.max(score.ligan, score.aina) < view.rules.pointsToWin;
  return narrated({
    scene: 'reveal',
    round,
    title: t.reveal.title[outcome](round),
    prose: t.reveal.prose[outcome],
    facts: paragraphs(
      outcome === 'kaos_fail'
        ? t.reveal.kaos
        : lines(t.words.team(screen.names(team)), t.reveal.golade(golaCount)),
      lines(
        t.words.score(score),
        goesOn &&
          view.phase.step === 'interlude' &&
          t.status.steps.interlude(screen.time(view.phase.deadline)),
      ),
    ),
  });
}
