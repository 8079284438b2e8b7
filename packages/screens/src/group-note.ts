import { nameHtml, paragraphs, plainText } from './html.ts';
import { MESSAGE_LIMIT } from './split-html.ts';

/** Adds which group a DM is about, last, since a role has to stay on the first line. */
export function withGroupNote(html: string, groupTitle: string | null): string {
  if (groupTitle === null) return html;
  const noted = paragraphs(html, `📍 ${nameHtml(groupTitle)}`);
  return plainText(noted).length <= MESSAGE_LIMIT ? noted : html;
}
