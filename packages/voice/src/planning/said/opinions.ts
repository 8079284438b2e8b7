import type { HeardStatement } from '../../scene.ts';
import type { Observation } from '../observation.ts';
import { type TeamBallot, timingOf } from './ballots.ts';
import { groupsOf, restingOn, writerAndSubject } from './topic.ts';

/** What one player now says of another. */
interface Opinion {
  readonly kind: 'accuses' | 'vouches';
  readonly seat: number;
  readonly other: number;
  /** Each time that they have said so since they last said otherwise. */
  readonly said: readonly HeardStatement[];
  /** The opposite word that it replaced. */
  readonly replaced: HeardStatement | undefined;
}

export function isHostile({ kind, value, seat, about }: HeardStatement): boolean {
  if (kind === 'reports_spaning') return value === 'golare';
  return about !== seat && (kind === 'accuses' || kind === 'wants_off_team');
}

/** Accusations and trust that still stand, and what they show side by side and at the ballots. */
export function opinionTopics(
  statements: readonly HeardStatement[],
  ballots: readonly TeamBallot[],
): Observation[] {
  const opinions = opinionsIn(statements);
  return opinions.flatMap((opinion) => [
    { kind: opinion.kind, seat: opinion.seat, other: opinion.other, ...restingOn(opinion.said) },
    ...changeOfMind(opinion),
    ...opinions.flatMap((second) => sideBySide(opinion, second)),
    ...ballots.flatMap((ballot) => backing(opinion, ballot)),
  ]);
}

/** The latest word stands. A reported Spaning that says the opposite ends an opinion too. */
function opinionsIn(statements: readonly HeardStatement[]): Opinion[] {
  const verdicts = statements.filter(
    ({ kind }) => kind === 'accuses' || kind === 'vouches' || kind === 'reports_spaning',
  );
  return groupsOf(verdicts, writerAndSubject).flatMap((words): Opinion[] => {
    const latest = words.at(-1);
    if (!latest || latest.about === null || latest.about === latest.seat) return [];
    const kind = isHostile(latest) ? 'accuses' : 'vouches';
    const turn = words.findLastIndex((word) => isHostile(word) !== isHostile(latest));
    const said = words.slice(turn + 1).filter((word) => word.kind === kind);
    const replaced = words.slice(0, turn + 1).findLast((word) => word.kind !== 'reports_spaning');
    return said.length > 0
      ? [{ kind, seat: latest.seat, other: latest.about, said, replaced }]
      : [];
  });
}

function changeOfMind({ kind, seat, other, said, replaced }: Opinion): Observation[] {
  const [first] = said;
  if (!first || !replaced || replaced.kind === kind || replaced.lineId === first.lineId) return [];
  const variant = kind === 'vouches' && { variant: 'came_round' as const };
  return [{ kind: 'flipped', ...variant, seat, other, ...restingOn([replaced, first]) }];
}

function sideBySide(first: Opinion, second: Opinion): Observation[] {
  if (first.kind !== second.kind || first.seat === second.seat) return [];
  const isMutual = first.other === second.seat && second.other === first.seat;
  const isJoint = first.kind === 'accuses' && first.other === second.other;
  if (!isMutual && !isJoint) return [];
  const lines = restingOn([...first.said.slice(-1), ...second.said.slice(-1)]);
  const both = { seat: first.seat, other: second.seat, ...lines };
  if (isJoint) return [{ kind: 'same_target', ...both, third: first.other }];
  return [{ kind: first.kind === 'accuses' ? 'feud' : 'pact', ...both }];
}

/**
 * A pick counts if it came after the accusation, and a vote if it still stood at the close. People
 * drop a suspicion without a word, so one from before the last round is held against no ballot.
 */
function backing({ kind, seat, other, said }: Opinion, ballot: TeamBallot): Observation[] {
  if (kind !== 'accuses' || !ballot.team.includes(other)) return [];
  const backed = { kind: 'backed_suspect' as const, seat, other };
  const { round, attempt } = ballot;
  const recent = said.filter((word) => word.round >= round - 1);
  const beforePick = recent.filter((word) => timingOf(word, ballot) === 'before');
  if (ballot.capo === seat && beforePick.length > 0) {
    return [{ ...backed, variant: 'picked_suspect', ...restingOn(beforePick), round, attempt }];
  }
  const beforeClose = recent.filter((word) => timingOf(word, ballot) !== 'after');
  if (ballot.votes?.[seat] !== 'ja' || beforeClose.length === 0) return [];
  return [{ ...backed, ...restingOn(beforeClose), round, attempt }];
}
