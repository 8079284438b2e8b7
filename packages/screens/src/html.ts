const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

/** Embeddings, overrides and isolates, any of which could reorder the text that follows. */
const DIRECTION_CONTROLS = /[\u202A-\u202E\u2066-\u2069]/g;

/** Rids a text of lone surrogates, which Telegram refuses, and NUL, which Postgres refuses. */
export function wellFormed(text: string): string {
  return text.toWellFormed().replaceAll('\0', '');
}

/** Any text, as Telegram HTML that shows it literally. */
export function escapeHtml(text: string): string {
  return wellFormed(text).replace(/[&<>"]/g, (char) => ENTITIES[char] ?? char);
}

/** What a reader sees of Telegram HTML. */
export function plainText(html: string): string {
  return Object.entries(ENTITIES).reduceRight(
    (text, [char, entity]) => text.replaceAll(entity, char),
    html.replace(/<[^>]*>/g, ''),
  );
}

/** Somebody else's words on one line, with a writing direction that cannot leak out. */
export function isolate(text: string): string {
  const line = text.replace(DIRECTION_CONTROLS, '').replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
  return `\u2068${wellFormed(line)}\u2069`;
}

export function bold(html: string): string {
  return `<b>${html}</b>`;
}

export function italic(html: string): string {
  return `<i>${html}</i>`;
}

/** A name in running text. No name can break the message or reorder its neighbours. */
export function nameHtml(name: string): string {
  return bold(escapeHtml(isolate(name)));
}

/** A name that also notifies its owner. */
export function mentionHtml(name: string, userId: number): string {
  return `<a href="tg://user?id=${userId}">${nameHtml(name)}</a>`;
}

type Part = string | false | null | undefined;

/** The parts that are present, one a line. */
export function lines(...parts: readonly Part[]): string {
  return parts.filter(Boolean).join('\n');
}

/** The parts that are present, with a blank line between. */
export function paragraphs(...parts: readonly Part[]): string {
  return parts.filter(Boolean).join('\n\n');
}
