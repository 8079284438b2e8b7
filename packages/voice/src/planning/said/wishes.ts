import type { PublicView } from '@golare/game';
import type { HeardStatement } from '../../scene.ts';
import type { Observation } from '../observation.ts';
import { isAboutOpenTeam } from './ballots.ts';
import { latestOf, restingOn, writerAndSubject } from './topic.ts';

const WISHES = {
  wants_on_team: { ofOneself: 'volunteers', endedBy: 'accuses' },
  wants_off_team: { ofOneself: 'begs_off', endedBy: 'vouches' },
} as const;

/**
 * Whom players want on or off the team, unless they have since said the opposite of that player.
 * A Capo who talks of their own team is picking it, and is asking nobody for anything.
 */
export function wishTopics(statements: readonly HeardStatement[], view: PublicView): Observation[] {
  const wishes = statements.filter((said) => said.kind in WISHES && !isByCapo(said, view));
  return latestOf(wishes, writerAndSubject).flatMap((wish): Observation[] => {
    const { kind, seat, about } = wish;
    if ((kind !== 'wants_on_team' && kind !== 'wants_off_team') || about === null) return [];
    const { ofOneself, endedBy } = WISHES[kind];
    const isTakenBack = statements
      .slice(statements.indexOf(wish))
      .some((later) => later.kind === endedBy && later.seat === seat && later.about === about);
    if (isTakenBack) return [];
    const whom = about === seat ? { variant: ofOneself } : { other: about };
    return [{ kind, ...whom, seat, ...restingOn([wish]) }];
  });
}

function isByCapo(said: HeardStatement, view: PublicView): boolean {
  if (!isAboutOpenTeam(said)) return false;
  const { seat, round, attempt } = said;
  const isOpen = round === view.round && attempt === view.attempt;
  return seat === (view.rounds[round - 1]?.attempts[attempt - 1]?.capo ?? (isOpen && view.capo));
}
