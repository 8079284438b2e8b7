import { type Language, ROLES, type Role } from '@golare/game';
import { en } from './en.ts';
import type { SandboxPack } from './pack.ts';
import { sv } from './sv.ts';

export const PACKS: Readonly<Record<Language, SandboxPack>> = { sv, en };

/** Whether a line has a cue in any language, since people mix them. */
export function hasCue(text: string, cue: keyof SandboxPack['cues']): boolean {
  return Object.values(PACKS).some(({ cues }) => cues[cue].test(text));
}

/** The role that has this name in some language. */
export function roleNamed(name: string): Role | undefined {
  return (Object.keys(ROLES) as Role[]).find((role) =>
    Object.values(PACKS).some(({ roles }) => roles[role] === name),
  );
}
