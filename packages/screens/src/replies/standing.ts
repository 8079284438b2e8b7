import type { Language } from '@golare/game';
import type { Content } from '../draft.ts';
import { paragraphs } from '../html.ts';
import { PACKS } from '../languages/packs.ts';

export type StandingRemark =
  'added' | 'needsAdmin' | 'muted' | 'readyToPlay' | 'demoted' | 'hearingAgain';

/** What the bot says about its own standing in a group. */
export function standingReply(language: Language, remarks: readonly StandingRemark[]): Content {
  return { text: paragraphs(...remarks.map((remark) => PACKS[language].hosting[remark])) };
}
