import { type Choice, offersPartnerNotes, ROLES, type SeatView } from '@golare/game';
import { statusText } from './boards/status.ts';
import type { Content } from './draft.ts';
import { bold, lines, paragraphs } from './html.ts';
import { disguiseWarning } from './optional-roles.ts';
import type { ScreenContext } from './screen-context.ts';

export function roleCard(screen: ScreenContext<SeatView>): Content {
  const { view, t } = screen;
  if (view.role === null) return { text: t.notices.joined };
  return {
    text: paragraphs(
      roleHeading(screen),
      lines(
        t.role.about[view.role],
        ROLES[view.role].investigatesTruly && disguiseWarning(screen),
        ...knownSeats(screen),
      ),
      t.role.tools,
    ),
    protect: true,
  };
}

/** What a seat was told about others at the deal. */
function knownSeats(screen: ScreenContext<SeatView>): string[] {
  const { view, t } = screen;
  const { role, fellowGolare, tipOff, hograHand, golareCount } = view;
  const told: string[] = [];
  if (role !== null && ROLES[role].knowsGolare) {
    if (golareCount === 1) told.push(t.role.alone);
    if (fellowGolare.length > 0) told.push(t.role.fellows(screen.names(fellowGolare)));
    if (offersPartnerNotes(view)) told.push(t.partnerNote.hint);
    if (fellowGolare.length < golareCount - 1) told.push(t.role.unknownFellow);
  }
  if (tipOff !== null) told.push(t.role.tipOff(screen.name(tipOff)));
  if (hograHand !== null) told.push(t.role.guards(screen.name(hograHand)));
  return told;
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
  const { sightings, clue } = screen.t.watch;
  const sighting = sightings[seen.clue][seen.round - 1] ?? '';
  const choice = screen.t.words.choices[seen.clue];
  return clue(seen.round, `${screen.name(seen.target)} ${sighting}`, choice);
}

export function verdictText(
  screen: ScreenContext,
  asked: { target: number; saysGolare: boolean },
): string {
  const { golare, loyal } = screen.t.investigation;
  return (asked.saysGolare ? golare : loyal)(screen.name(asked.target));
}

/** The first line names one of the three roles of every game. An optional role comes below it. */
function roleHeading({ view: { role }, t }: ScreenContext<SeatView>): string {
  if (role === null) return '';
  const { base } = ROLES[role];
  return lines(
    bold(t.role.heading(t.words.roles[base])),
    role !== base && bold(t.role.optionalHeading(t.words.roles[role])),
  );
}
