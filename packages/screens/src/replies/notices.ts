import type { Language, Refusal } from '@golare/game';
import type { Content } from '../draft.ts';
import { escapeHtml, isolate } from '../html.ts';
import { PACKS, type Pack } from '../languages/packs.ts';

export type NoticeId = keyof Pack['notices'];

/** Plain text that is short enough for a tap's answer. */
export function noticeText(language: Language, id: NoticeId): string {
  return PACKS[language].notices[id];
}

export function refusalText(language: Language, { code, limit = 0, part = '' }: Refusal): string {
  const text = PACKS[language].refusals[code];
  return typeof text === 'string' ? text : text(limit, isolate(part));
}

export function noticeReply(language: Language, id: NoticeId): Content {
  return { text: escapeHtml(noticeText(language, id)) };
}

export function refusalReply(language: Language, refusal: Refusal): Content {
  return { text: escapeHtml(refusalText(language, refusal)) };
}
