import type { Language } from '@golare/game';
import { en } from './en/index.ts';
import { type Pack, sv } from './sv/index.ts';

export type { Pack };

/** The language of a group that has not chosen, and of a DM that is about no game. */
export const DEFAULT_LANGUAGE: Language = 'sv';

export const PACKS: Readonly<Record<Language, Pack>> = { sv, en };
