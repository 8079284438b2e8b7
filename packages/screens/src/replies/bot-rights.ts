import type { Language } from '@golare/game';
import type { Content } from '../draft.ts';
import { paragraphs } from '../html.ts';
import { PACKS } from '../languages/packs.ts';

export type RightsRemark =
  'added' | 'needsAdmin' | 'muted' | 'readyToPlay' | 'demoted' | 'hearingAgain';

/** What the bot says about its own rights in a group. */
export function rightsReply(language: Language, remarks: readonly RightsRemark[]): Content {
  return { text: paragraphs(...remarks.map((remark) => PACKS[language].hosting[remark])) };
}
