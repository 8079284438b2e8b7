import { type Choice, ROLES, type SeatView } from '@golare/game';
import { statusText } from './boards/status.ts';
import type { Content } from './draft.ts';
import { bold, lines, paragraphs } from './html.ts';
import type { ScreenContext } from './screen-context.ts';

export function roleCard(screen: ScreenContext<SeatView>): Content {
  const { view, t } = screen;
  if (view.role === null) return { text: t.notices.joined };
  const fellows =
    view.fellowGolare.length > 0 ? t.role.fellows(screen.names(view.fellowGolare)) : t.role.alone;
  return {
    text: paragraphs(
      roleHeading(screen),
      lines(t.role.about[view.role], ROLES[view.role].knowsGolare && fellows),
      t.role.tools,
    ),
    protect: true,
  };
}

/** The public status, and below it what this seat owes, has left and has learnt. */
export function statusCard(screen: ScreenContext<SeatView>): Content {
  const { view, t } = screen;
  if (view.role === null) return { text: statusText(screen) };
  const { relay, watch, investigate } = view.sideActions;
  const clues = view.watches.map(
    ({ clue, ...seen }) => clue && clueText(screen, { ...seen, clue }),
  );
  return {
    text: paragraphs(
      statusText(screen),
      lines(
        roleHeading(screen),
        view.owes ? t.status.owes[view.owes] : t.status.owesNothing,
        view.phase.step === 'last_chance'
          ? t.status.notesLeft(relay.left)
          : t.status.left({ relay: relay.left, watch: watch.left, investigate: investigate.left }),
      ),
      lines(...clues, view.investigation && verdictText(screen, view.investigation)),
    ),
    protect: true,
  };
}

export function clueText(
  screen: ScreenContext,
  seen: { round: number; target: number; clue: Choice },
): string {
  const { sightings, clue, looksLike } = screen.t.watch;
  const sighting = sightings[seen.clue][seen.round - 1] ?? '';
  return clue(seen.round, `${screen.name(seen.target)} ${sighting}`, looksLike[seen.clue]);
}

export function verdictText(
  screen: ScreenContext,
  asked: { target: number; saysGolare: boolean },
): string {
  const { golare, loyal } = screen.t.investigation;
  return (asked.saysGolare ? golare : loyal)(screen.name(asked.target));
}

function roleHeading({ view, t }: ScreenContext<SeatView>): string {
  return view.role ? bold(t.role.heading(t.words.roles[view.role])) : '';
}
