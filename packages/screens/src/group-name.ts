import type { Language } from '@golare/game';
import { nameHtml, paragraphs, plainText } from './html.ts';
import { PACKS } from './languages/packs.ts';
import { MESSAGE_LIMIT } from './split-html.ts';

/** A group that a DM is about. Its title is null if it is not known. */
export interface NamedGroup {
  readonly chatId: number;
  readonly title: string | null;
}

export function groupName(language: Language, title: string | null): string {
  return title ? nameHtml(title) : PACKS[language].joining.theGroup;
}

/** Adds which group a DM is about, last, since a role has to stay on the first line. */
export function withGroupNote(html: string, groupTitle: string | null): string {
  if (groupTitle === null) return html;
  const noted = paragraphs(html, `📍 ${nameHtml(groupTitle)}`);
  return plainText(noted).length <= MESSAGE_LIMIT ? noted : html;
}
