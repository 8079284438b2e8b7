import type { ChatLine, Language, LineContext, Person, Reading, Statement } from '../shapes.ts';
import { judgeTone } from './judge-tone.ts';
import { LANGUAGE_PACKS } from './language-packs.ts';
import { nameLine } from './named-line.ts';
import { createNameFinder } from './names/name-finder.ts';
import { WORD_LISTS } from './names/word-lists.ts';
import { parseLine } from './parse.ts';
import { hear } from './statements/hear.ts';
import { isCharge } from './statements/statements.ts';
import { findTargets } from './targets.ts';

export interface ReaderOptions {
  language: Language;
  /** Every seat that can be named, whether or not it is listened to. */
  roster: readonly Person[];
}

export interface Reader {
  read(line: ChatLine, context?: LineContext): Reading;
}

const accusationOf = (about: string): Statement => ({ kind: 'accuses', about, value: null });

/** Reads one table's chat. A line's reading depends on the line, its context and the roster alone. */
export function createReader({ language, roster }: ReaderOptions): Reader {
  const pack = LANGUAGE_PACKS[language]();
  const hearer = { grammar: pack.grammar, finder: createNameFinder(roster, WORD_LISTS[language]) };
  const seated = new Set(roster.map(({ id }) => id));
  return {
    read(line: ChatLine, context: LineContext = {}): Reading {
      const named = nameLine(line, hearer.finder);
      const heard = hear(named, context, hearer);
      const parsed = parseLine(named, pack.lexicon);
      const { subject, mentions } = findTargets(line, parsed, seated);
      const isReply = subject !== null && subject === line.replyTo;
      const { tone, implied } = judgeTone({ heard, parsed, subject, isReply }, pack);
      const statements = [...heard.statements, ...implied.map(accusationOf)].filter(
        ({ about }) => about === null || seated.has(about),
      );
      const target = statements.find(isCharge)?.about ?? null;
      return {
        tone,
        target,
        subject: target ?? subject,
        mentions,
        statements,
        toGuzman: heard.toGuzman,
      };
    },
  };
}
