import { aliasesOf, plainTokens } from './reading/names/aliases.ts';
import type { RosterEntry, Statement, StatementKind } from './shapes.ts';

interface StatementRule {
  /** Whom it can be about. */
  about: 'nobody' | 'another' | 'anyone';
  /** The values that it must have one of. */
  values?: readonly Statement['value'][];
}

const RULES: Record<StatementKind, StatementRule> = {
  accuses: { about: 'another' },
  vouches: { about: 'another' },
  claims_role: { about: 'nobody', values: ['akta', 'golare', 'hogra_hand'] },
  reports_spaning: { about: 'another', values: ['golare', 'clean'] },
  promises_vote: { about: 'nobody', values: ['ja', 'nej'] },
  wants_on_team: { about: 'anyone' },
  wants_off_team: { about: 'anyone' },
  says_away: { about: 'nobody' },
};

/**
 * Turns the statements that a model read in a line, which name players, into ones with ids. One
 * about somebody who is not at the table, or with a value that its kind cannot have, shows that the
 * line was misread, and gives null.
 */
export function checkStatements(
  named: readonly Statement[],
  { writer, roster }: { writer: string; roster: readonly RosterEntry[] },
): Statement[] | null {
  const checked = new Map<string, Statement>();
  for (const { kind, about: name, value: claimed } of named) {
    const rule = RULES[kind];
    const about = rule.about === 'nobody' ? null : idOf(name ?? '', roster);
    if (about === undefined || rule.values?.includes(claimed) === false) return null;
    // Whoever speaks for themself is defending, which is a tone and no statement.
    if (rule.about === 'another' && about === writer) continue;
    checked.set(`${kind}/${about}`, { kind, about, value: rule.values ? claimed : null });
  }
  return [...checked.values()];
}

/** The player with exactly this name, or else the only one who answers to it. */
function idOf(name: string, roster: readonly RosterEntry[]): string | undefined {
  const exact = roster.find((person) => person.name === name);
  if (exact) return exact.id;
  const plain = plainTokens(name).join(' ');
  const fitting = roster
    .map(aliasesOf)
    .filter(({ given }) => given.some((tokens) => tokens.join(' ') === plain));
  return fitting.length === 1 ? fitting[0]?.id : undefined;
}
