import type { Language } from '@golare/game';
import { en } from './en/index.ts';
import type { VoicePack } from './pack.ts';
import { sv } from './sv/index.ts';

export const PACKS: Readonly<Record<Language, VoicePack>> = { sv, en };
