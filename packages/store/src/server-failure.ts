import {
  certificateRemedy,
  loginRemedy,
  reasonOf,
  UnreachableError,
  UserError,
} from '@golare/runtime';

type ServerKind = 'postgres' | 'supabase';

/** Postgres's code for a role that lacks a right. */
export const NOT_ALLOWED = '42501';

/** A socket's codes, and Postgres's for a server that is starting, stopping or full. */
const AWAY_CODE = /^(E[A-Z]+$|EAI_|0800|53|57P)/;
/** `pg` gives these failures no code. */
const AWAY_MESSAGE = /timeout|terminated/i;

/** The refusals of Postgres that have a remedy of their own, by their code and words. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/^28P01 |password must be a/, loginRemedy('DATABASE_URL')],
  [
    /no encryption|SSL off|SSL connection is required/,
    'It wants TLS, so add sslmode=verify-full to DATABASE_URL.',
  ],
  [
    /does not support SSL/,
    'Turn TLS on there, or take sslmode and sslrootcert out of DATABASE_URL.',
  ],
  [/^3D000 /, 'Create that database, or correct its name in DATABASE_URL.'],
  [
    /^(42P07|42710) /,
    'Golare needs that name and has changed nothing, so give it a database of its own in DATABASE_URL, or rename what is there.',
  ],
  [
    /^42501 /,
    'The role in DATABASE_URL may not create tables there, so have an admin run `alter database NAME owner to ROLE`.',
  ],
];

/** Tells a server that is away from one that refuses a password, a key or a database's name. */
function isAway(error: unknown): boolean {
  const { code, status } = error as { code?: string; status?: number };
  if (status !== undefined) return status === 0 || status === 429 || status >= 500;
  return code ? AWAY_CODE.test(code) : AWAY_MESSAGE.test(reasonOf(error));
}

function ownRemedy(kind: ServerKind, error: unknown): string | undefined {
  const reason = reasonOf(error);
  if (kind === 'supabase') return certificateRemedy(reason);
  const words = `${(error as { code?: string }).code} ${reason}`;
  return (
    REMEDIES.find(([refusal]) => refusal.test(words))?.[1] ??
    certificateRemedy(reason, 'DATABASE_URL')
  );
}

/** Says why a database server cannot be used, and what to do about it. */
export function cannotUse(kind: ServerKind, error: unknown): UserError {
  const [server, names] =
    kind === 'postgres'
      ? ['Postgres', 'DATABASE_URL']
      : ['Supabase', 'SUPABASE_URL and SUPABASE_SECRET_KEY'];
  const problem = `Cannot use ${server} (${reasonOf(error)}).`;
  const remedy = ownRemedy(kind, error);
  if (remedy) return new UserError(`${problem} ${remedy}`);
  const message = `${problem} Check that it is running, and check ${names}.`;
  return isAway(error) ? new UnreachableError(server, message) : new UserError(message);
}

export function notTheOwner(kind: ServerKind): UserError {
  return new UserError(
    kind === 'postgres'
      ? "The role in DATABASE_URL does not own Golare's tables. Use the role that first ran `golare migrate`, or have an admin run `grant OWNER to ROLE`."
      : "This key may not use Golare's tables. Set SUPABASE_SECRET_KEY to a secret or service-role key, not a publishable or anon one.",
  );
}
