/** Compares names as an operator types them: in any letter case, and with stray spaces. */
export function isSameName(a: string, b: string): boolean {
  const folded = (name: string): string => name.normalize().trim().toLowerCase();
  return folded(a) === folded(b);
}
