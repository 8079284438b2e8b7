/** A problem that the reader can fix. Its message names the remedy and is shown without a stack. */
export class UserError extends Error {
  override readonly name = 'UserError';
}

/** Gives the first line of whatever was thrown. Node's connection errors may have only a code. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const fallback = 'code' in error ? String(error.code) : error.name;
  return error.message.split('\n', 1)[0] || fallback;
}
