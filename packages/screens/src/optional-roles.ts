import { isDisguised, type OptionalRole } from '@golare/game';
import { bold, lines } from './html.ts';
import type { Pack } from './languages/packs.ts';
import type { ScreenContext } from './screen-context.ts';

/** One line on what an optional role is. */
export function optionalRoleLine(t: Pack, role: OptionalRole): string {
  return `• ${bold(t.words.roles[role])} ${t.role.optional[role]}`;
}

/** The optional roles that are in play, or nothing if there are none. */
export function optionalRolesText({ t, view }: ScreenContext): string {
  if (view.optionalRoles.length === 0) return '';
  return lines(t.role.inPlay, ...view.optionalRoles.map((role) => optionalRoleLine(t, role)));
}

/** Warns that even a true Spaning may clear a Golare, at a table where one is disguised. */
export function disguiseWarning({ t, view }: ScreenContext): string {
  return view.optionalRoles.some(isDisguised) ? t.investigation.disguise : '';
}
