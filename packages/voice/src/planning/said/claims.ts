import type { HeardStatement } from '../../scene.ts';
import type { Observation } from '../observation.ts';
import { isHostile } from './opinions.ts';
import { groupsOf, latestOf, restingOn, writerAndSubject } from './topic.ts';

/** Claimed roles and reported Spanings. Neither means anything before the roles are dealt. */
export function claimTopics(statements: readonly HeardStatement[]): Observation[] {
  const dealt = statements.filter(({ round }) => round > 0);
  return [...roleClaims(dealt), ...standingReports(dealt), ...doubleReports(dealt)];
}

function roleClaims(statements: readonly HeardStatement[]): Observation[] {
  const claims = latestOf(
    statements.filter(({ kind }) => kind === 'claims_role'),
    ({ seat }) => seat,
  );
  const hands = claims.filter(({ value }) => value === 'hogra_hand');
  return claims.flatMap((claim): Observation[] => {
    const single = { kind: 'claims_role' as const, seat: claim.seat, ...restingOn([claim]) };
    if (claim.value === 'akta') return [{ ...single, variant: 'claims_loyalty' }];
    if (claim.value === 'golare') return [{ ...single, variant: 'claims_guilt' }];
    if (claim.value !== 'hogra_hand') return [];
    const rivals = hands.filter((rival) => rival !== claim);
    return [single, ...rivals.map((rival) => pairOf('rival_claims', claim, rival))];
  });
}

function reportsIn(statements: readonly HeardStatement[]): HeardStatement[] {
  return statements.filter(
    ({ kind, seat, about }) => kind === 'reports_spaning' && about !== null && about !== seat,
  );
}

function standingReports(statements: readonly HeardStatement[]): Observation[] {
  const reports = latestOf(reportsIn(statements), writerAndSubject);
  return reports.flatMap((report): Observation[] => {
    const { seat, about, value } = report;
    if (about === null) return [];
    const variant = !isHostile(report) && { variant: 'reports_clean' as const };
    const rivals = reports.filter((rival) => rival.about === about && rival.value !== value);
    return [
      { kind: 'reports_spaning', ...variant, seat, other: about, ...restingOn([report]) },
      ...rivals.map((rival) => ({ ...pairOf('rival_reports', report, rival), third: about })),
    ];
  });
}

/** A player has one Spaning a game, so a second answer or a second subject is one too many. */
function doubleReports(statements: readonly HeardStatement[]): Observation[] {
  return groupsOf(reportsIn(statements), ({ seat }) => seat).flatMap((own): Observation[] => {
    const [first, second] = latestOf(own, ({ about, value }) => `${about} ${value}`);
    if (!first || !second) return [];
    const lines = restingOn([first, second]);
    return [{ kind: 'rival_reports', variant: 'two_reports', seat: first.seat, ...lines }];
  });
}

function pairOf(
  kind: Observation['kind'],
  own: HeardStatement,
  rival: HeardStatement,
): Observation {
  return { kind, seat: own.seat, other: rival.seat, ...restingOn([own, rival]) };
}
