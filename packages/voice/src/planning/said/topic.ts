import type { HeardStatement } from '../../scene.ts';
import type { Observation } from '../observation.ts';

/** Enough to show that something is a habit. */
const MAX_LINES = 3;

/** A topic's lines, and the round of the latest. What was said in the lobby counts as round 1. */
export function restingOn(
  statements: readonly HeardStatement[],
): Pick<Observation, 'round' | 'lineIds'> {
  const inOrder = statements.toSorted((a, b) => a.at - b.at);
  return {
    round: Math.max(1, ...inOrder.map(({ round }) => round)),
    lineIds: [...new Set(inOrder.map(({ lineId }) => lineId))].slice(-MAX_LINES),
  };
}

/** The statements with the same key, in their order. */
export function groupsOf(
  statements: readonly HeardStatement[],
  keyOf: (said: HeardStatement) => unknown,
): HeardStatement[][] {
  const groups = new Map<unknown, HeardStatement[]>();
  for (const said of statements) {
    const key = keyOf(said);
    groups.set(key, [...(groups.get(key) ?? []), said]);
  }
  return [...groups.values()];
}

/** The last of the statements with each key. */
export function latestOf(
  statements: readonly HeardStatement[],
  keyOf: (said: HeardStatement) => unknown,
): HeardStatement[] {
  return groupsOf(statements, keyOf).flatMap((group) => group.slice(-1));
}

export function writerAndSubject({ seat, about }: HeardStatement): string {
  return `${seat} ${about}`;
}
