import { BASE_ROLES, type BaseRole, type Language } from '@golare/game';
import { en } from './en.ts';
import type { SandboxPack } from './pack.ts';
import { sv } from './sv.ts';

export const PACKS: Readonly<Record<Language, SandboxPack>> = { sv, en };

/** Whether a line has a cue in any language, since people mix them. */
export function hasCue(text: string, cue: keyof SandboxPack['cues']): boolean {
  return Object.values(PACKS).some(({ cues }) => cues[cue].test(text));
}

/** The role that has this name in some language. */
export function roleNamed(name: string): BaseRole | undefined {
  return BASE_ROLES.find((role) => Object.values(PACKS).some(({ roles }) => roles[role] === name));
}
