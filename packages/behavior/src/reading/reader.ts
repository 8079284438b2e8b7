import type { ChatLine, Language, Person, Reading } from '../shapes.ts';

export interface Reader {
  read(line: ChatLine): Reading;
}

export function createReader({
  roster,
}: {
  language: Language;
  roster: readonly Person[];
}): Reader {
  return {
    read({ from, text }: ChatLine): Reading {
      const words = text.toLowerCase().split(/[^\p{L}\p{N}]+/u);
      const named = roster.filter(
        ({ id, name }) => id !== from && words.includes(name.toLowerCase()),
      );
      const subject = named[0]?.id ?? null;
      const accusing = words.includes('golare') || words.includes('ljuger');
      return {
        tone: accusing ? 'anklagande' : 'neutral',
        target: accusing ? subject : null,
        subject,
        mentions: named.map(({ id }) => ({ id, weight: 1 })),
      };
    },
  };
}
