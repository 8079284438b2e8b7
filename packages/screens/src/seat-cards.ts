import type { Choice, SeatView } from '@golare/game';
import { statusText } from './boards/status.ts';
import type { Content } from './draft.ts';
import { bold, lines, paragraphs } from './html.ts';
import type { ScreenContext } from './screen-context.ts';

export function roleCard(stage: ScreenContext<SeatView>): Content {
  const { view, t } = stage;
  if (view.role === null) return { text: t.notices.joined };
  const fellows =
    view.fellowGolare.length > 0 ? t.role.fellows(stage.names(view.fellowGolare)) : t.role.alone;
  return {
    text: paragraphs(
      roleHeading(stage),
      lines(t.role.about[view.role], view.role === 'golare' && fellows),
      t.role.tools,
    ),
    protect: true,
  };
}

/** The public status, and below it what this seat owes, has left and has learnt. */
export function statusCard(stage: ScreenContext<SeatView>): Content {
  const { view, t } = stage;
  if (view.role === null) return { text: statusText(stage) };
  const { relay, watch, investigate } = view.sideActions;
  const clues = view.watches.map(({ clue, ...seen }) => clue && clueText(stage, { ...seen, clue }));
  return {
    text: paragraphs(
      statusText(stage),
      lines(
        roleHeading(stage),
        view.owes ? t.status.owes[view.owes] : t.status.owesNothing,
        t.status.left({ relay: relay.left, watch: watch.left, investigate: investigate.left }),
      ),
      lines(...clues, view.investigation && verdictText(stage, view.investigation)),
    ),
    protect: true,
  };
}

export function clueText(
  stage: ScreenContext,
  seen: { round: number; target: number; clue: Choice },
): string {
  const { sightings, clue, looksLike } = stage.t.watch;
  const sighting = sightings[seen.clue][seen.round - 1] ?? '';
  return clue(seen.round, `${stage.name(seen.target)} ${sighting}`, looksLike[seen.clue]);
}

export function verdictText(
  stage: ScreenContext,
  asked: { target: number; saysGolare: boolean },
): string {
  const { golare, loyal } = stage.t.investigation;
  return (asked.saysGolare ? golare : loyal)(stage.name(asked.target));
}

function roleHeading({ view, t }: ScreenContext<SeatView>): string {
  return view.role ? bold(t.role.heading(t.words.roles[view.role])) : '';
}
