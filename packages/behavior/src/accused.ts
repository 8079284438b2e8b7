import type { Statement } from './shapes.ts';

/** The first player whom these statements call a Golare, outright or by a Spaning. */
export function accusedIn(statements: readonly Statement[]): string | null {
  const accusation = statements.find(
    ({ kind, value }) => kind === 'accuses' || (kind === 'reports_spaning' && value === 'golare'),
  );
  return accusation?.about ?? null;
}
