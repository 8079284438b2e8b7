import type { PublicView } from '@golare/game';
import { type HeardStatement, profileAt, type Scene } from '../scene.ts';
import { type DeedKey, deedKeyOf, isSameNews, type Observation, traitsOf } from './observation.ts';
import { ballotsOf, isAboutOpenTeam } from './said/ballots.ts';
import { claimTopics } from './said/claims.ts';
import { opinionTopics } from './said/opinions.ts';
import { promiseTopics } from './said/promises.ts';
import { latestOf, restingOn } from './said/topic.ts';
import { wishTopics } from './said/wishes.ts';

const TO_THE_TARGET: Readonly<Partial<Record<DeedKey, Observation['variant']>>> = {
  wants_off_team: 'wanted_off',
  reports_spaning: 'reported_on',
};

/** What those who are listened to have said, by itself and beside the public moves. */
export function observeSaid(scene: Scene): Observation[] {
  const { view } = scene;
  const heard = scene.statements.filter(({ seat }) => profileAt(scene, seat));
  return topicsIn(heard, view).filter((seen) => isTopical(seen, scene));
}

/** To the one who is accused or wanted off the team, that is news of another kind. */
export function asHeardBy(listener: number, seen: Observation): Observation {
  if (seen.other !== listener) return seen;
  if (seen.kind === 'accuses') return { ...seen, kind: 'talked_about' };
  const variant = TO_THE_TARGET[deedKeyOf(seen)];
  return variant ? { ...seen, kind: 'talked_about', variant } : seen;
}

/** Whether a topic's lines still say it. An edit or a second reading may have changed them. */
export function isBorneOut(seen: Observation, { statements, view }: Scene): boolean {
  const own = statements.filter(({ lineId }) => seen.lineIds?.includes(lineId));
  // A promise that was open when it was told has been kept or broken since.
  if (seen.kind === 'promises_vote' && seen.variant === undefined) {
    return own.some(({ kind, value }) => kind === seen.kind && value === seen.promised);
  }
  return topicsIn(own, view).some(
    (found) => isSameNews(seen, found) || isSameNews(seen, asHeardBy(seen.other ?? -1, found)),
  );
}

function topicsIn(statements: readonly HeardStatement[], view: PublicView): Observation[] {
  const ballots = ballotsOf(view);
  const absences = latestOf(
    statements.filter(({ kind }) => kind === 'says_away'),
    ({ seat }) => seat,
  );
  return [
    ...promiseTopics(statements, ballots, view),
    ...claimTopics(statements),
    ...opinionTopics(statements, ballots),
    ...wishTopics(statements, view),
    ...absences.map((said) => ({
      kind: 'says_away' as const,
      seat: said.seat,
      ...restingOn([said]),
    })),
  ];
}

/**
 * A promise is stale after the next round, and so is a wish for tomorrow's team. An absence, and a
 * wish for the team of its own round, would be taken for today's on any later day.
 */
function isTopical(seen: Observation, { view, statements }: Scene): boolean {
  const { source, standing } = traitsOf(seen);
  if (standing || source === 'contradiction' || seen.round >= view.round) return true;
  if (seen.kind === 'says_away' || seen.round < view.round - 1) return false;
  const said = statements.find(({ lineId }) => seen.lineIds?.includes(lineId));
  return seen.kind === 'promises_vote' || (said !== undefined && !isAboutOpenTeam(said));
}
