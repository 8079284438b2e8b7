import { describeError, UserError } from '@golare/runtime';

export interface DoctorFinding {
  readonly check: string;
  /** Only `fail` makes the command fail. `skip` means that there was nothing to look at. */
  readonly status: 'ok' | 'skip' | 'warn' | 'fail';
  readonly detail: string;
  readonly remedy: string | null;
}

export function ok(check: string, detail: string): DoctorFinding {
  return { check, status: 'ok', detail, remedy: null };
}

export function skip(check: string, detail: string): DoctorFinding {
  return { check, status: 'skip', detail, remedy: null };
}

export function warn(check: string, detail: string, remedy: string): DoctorFinding {
  return { check, status: 'warn', detail, remedy };
}

export function fail(check: string, detail: string, remedy: string): DoctorFinding {
  return { check, status: 'fail', detail, remedy };
}

/** A `UserError` ends in its own remedy. Any other error gets the one that is given. */
export function failureOf(check: string, error: unknown, remedy: string): DoctorFinding {
  if (!(error instanceof UserError)) return fail(check, describeError(error), remedy);
  const [, problem, itsRemedy] = /^(.*\.) (.+)$/s.exec(error.message) ?? [];
  return fail(check, problem ?? error.message, itsRemedy ?? remedy);
}
