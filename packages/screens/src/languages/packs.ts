import type { Language } from '@golare/game';
import { en } from './en/index.ts';
import { type Pack, sv } from './sv/index.ts';

export type { Pack };

export const PACKS: Readonly<Record<Language, Pack>> = { sv, en };
