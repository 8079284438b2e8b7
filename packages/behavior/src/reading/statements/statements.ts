import { type Statement, statementKindSchema } from '../../shapes.ts';
import type { Effect } from '../patterns/grammar.ts';

/** What one pattern says, and of whom. */
export interface Saying extends Effect {
  players: string[];
}

const ABOUT_NOBODY = new Set<Effect['kind']>(['claims_role', 'promises_vote', 'says_away']);
const OPPOSITES: Partial<Record<Effect['kind'], Effect['kind']>> = {
  accuses: 'vouches',
  vouches: 'accuses',
  wants_on_team: 'wants_off_team',
  wants_off_team: 'wants_on_team',
};

export const isTeamWish = (kind: Effect['kind']): boolean =>
  kind === 'wants_on_team' || kind === 'wants_off_team';

/** Whether it calls someone a Golare, as an opinion or as a Spaning's answer. */
export const isCharge = ({ kind, value }: Effect): boolean =>
  kind === 'accuses' || (kind === 'reports_spaning' && value === 'golare');

/** The first player whom these statements call a Golare. */
export const accusedIn = (statements: readonly Statement[]): string | null =>
  statements.find(isCharge)?.about ?? null;

/** Turns a line's sayings into its statements. Within a line too the latest word stands. */
export function toStatements(sayings: readonly Saying[], writer: string): Statement[] {
  const statements: Statement[] = [];
  for (const { kind: given, value, players } of sayings) {
    const kind = statementKindSchema.options.find((each) => each === given);
    if (!kind) continue;
    const others = players.filter((id) => id !== writer || isTeamWish(kind));
    for (const about of ABOUT_NOBODY.has(kind) ? [null] : others) {
      const at = statements.findIndex(
        (old) => old.about === about && (old.kind === kind || old.kind === OPPOSITES[kind]),
      );
      statements[at < 0 ? statements.length : at] = { kind, about, value };
    }
  }
  // An opinion beside a Spaning's answer only repeats it.
  const isReported = ({ about }: Statement): boolean =>
    statements.some((each) => each.kind === 'reports_spaning' && each.about === about);
  return statements.filter(
    (each) => !((each.kind === 'accuses' || each.kind === 'vouches') && isReported(each)),
  );
}
