import type { Statement } from '../../shapes.ts';
import type { ParsedLine } from '../parse.ts';
import type { Finding } from './findings.ts';
import { addresseeAt, playersAt, type ReferentSources } from './referents.ts';
import { withSpaningReports } from './spaning.ts';
import { isCharge, isTeamWish, type Saying, toStatements } from './statements.ts';

/** What the patterns hear in a line. */
export interface Heard {
  statements: Statement[];
  /** It accuses someone, though it may not be clear whom. */
  isAccusing: boolean;
  isDefending: boolean;
}

/** A wish that names nobody is the writer's own, and such a charge is against whoever is answered. */
function playersOf({ match, effect }: Finding, sources: ReferentSources): string[] {
  if (match.subject >= 0) return playersAt(match.subject, sources);
  if (isTeamWish(effect.kind)) return [sources.line.from];
  return effect.kind === 'accuses' ? addresseeAt(match.start, sources) : [];
}

export function hear(parsed: ParsedLine): Heard {
  const { line, found, ownStart } = parsed;
  const sayings = withSpaningReports(found.findings, parsed)
    .filter(({ match }) => match.last >= ownStart)
    .map((finding): Saying => ({ ...finding.effect, players: playersOf(finding, parsed) }));
  const isOfWriter = ({ players }: Saying): boolean =>
    players.length > 0 && players.every((id) => id === line.from);
  return {
    statements: toStatements(sayings, line.from),
    isAccusing: sayings.some(
      (each) => each.kind === 'accusing' || (isCharge(each) && !isOfWriter(each)),
    ),
    isDefending: sayings.some(
      (each) => each.kind === 'defending' || (each.kind === 'vouches' && isOfWriter(each)),
    ),
  };
}
