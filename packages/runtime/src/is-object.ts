/** Unlike `instanceof Object`, it also holds for a value from another realm. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
