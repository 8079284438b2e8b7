import { FIRST_EDITION } from './first.ts';
import type { Rules } from './rules.ts';
import { SECOND_EDITION } from './second.ts';

/**
 * Every edition of the rules, from edition 1. A released edition is never changed, since games may
 * be running under it. To change a number or a mechanic, add an edition at the end.
 */
export const EDITIONS: readonly Rules[] = [FIRST_EDITION, SECOND_EDITION];
