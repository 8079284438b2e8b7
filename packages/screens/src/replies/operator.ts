import { LANGUAGES, type Language } from '@golare/game';
import type { Content } from '../draft.ts';
import { escapeHtml, paragraphs } from '../html.ts';
import { PACKS } from '../languages/packs.ts';

/** The operator's own words, which are plain text, under a heading that says whose they are. */
export function announcement(language: Language, text: string): Content {
  return { text: paragraphs(PACKS[language].operator.announcement, escapeHtml(text)) };
}

/** It is in every language, since a group that is not let in has had no way to choose one. */
export function notAllowedNotice(chatId: number): Content {
  const texts = LANGUAGES.map((language) => PACKS[language].operator.notAllowed(String(chatId)));
  return { text: paragraphs(...texts) };
}

export function blockedNotice(language: Language): Content {
  return { text: PACKS[language].operator.blocked };
}
