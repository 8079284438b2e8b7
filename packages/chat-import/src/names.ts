/** A string or a number from the input as trimmed text. Any other value, or a blank, gives undefined. */
export function textOf(value: unknown): string | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  return String(value).normalize().trim() || undefined;
}

/** Is equal for names that differ only in case, or in the spaces around them. */
export function nameKey(name: string): string {
  return name.normalize().trim().toLowerCase();
}
