/** Stands for any player's name in a `role` pattern. It is a letter that no language here uses. */
export const NAME = 'ʘ';

/** What the guards look for in one language. Patterns meet lower-case text without markup. */
export interface GuardPatterns {
  /** Words from the notes, the plan or the machinery. */
  readonly label: RegExp;
  readonly statistic: RegExp;
  /** A time of day, or an exact time ago. */
  readonly clock: RegExp;
  readonly refusal: RegExp;
  /** A last word that no finished text ends on. */
  readonly dangling: RegExp;
  /** Words that only the game's own announcements may hold. */
  readonly reserved: RegExp;
  /** Says that the player just named is not talking. */
  readonly silence: RegExp;
  /** Gives somebody a role. It is a claim unless its sentence softens it. */
  readonly role: RegExp;
  /** Ends the words before `role` when they point at nobody: "someone", "whoever". */
  readonly nobody: RegExp;
  /** Makes a guess or hearsay of the sentence. */
  readonly hedge: RegExp;
  /** Overrules a hedge. */
  readonly certainty: RegExp;
}

/** Matches any of the patterns as whole words. `\b` would take å, ä and ö for word breaks. */
export function anyOf(...patterns: readonly string[]): RegExp {
  const start = '(?:(?<![\\p{L}\\p{N}])|(?![\\p{L}\\p{N}]))';
  const end = '(?:(?![\\p{L}\\p{N}])|(?<![\\p{L}\\p{N}]))';
  return new RegExp(`${start}(?:${patterns.join('|')})${end}`, 'u');
}
