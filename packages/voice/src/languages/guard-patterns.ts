import type { Language } from '@golare/game';
import type { GuardPatterns } from '../guards/patterns.ts';
import { guards as en } from './en/guards.ts';
import { guards as sv } from './sv/guards.ts';

/** Apart from the packs, since every text is checked against the patterns of every language. */
export const GUARD_PATTERNS: Readonly<Record<Language, GuardPatterns>> = { sv, en };
