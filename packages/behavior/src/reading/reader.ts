import type { ChatLine, Language, LineContext, Person, Reading } from '../shapes.ts';
import { LANGUAGE_PACKS } from './language-packs.ts';
import { createNameFinder } from './names.ts';
import { parseLine } from './parse.ts';
import { findTargets } from './targets.ts';
import { chooseTone, scoreTones } from './tone-weights.ts';

export interface ReaderOptions {
  language: Language;
  /** Every seat that can be named, whether or not it is listened to. */
  roster: readonly Person[];
}

export interface Reader {
  read(line: ChatLine, context?: LineContext): Reading;
}

/** Reads one table's chat. A line's reading depends on that line and the roster alone. */
export function createReader({ language, roster }: ReaderOptions): Reader {
  const { lexicon, weights, thresholds } = LANGUAGE_PACKS[language];
  const findName = createNameFinder(roster, lexicon);
  const seated = new Set(roster.map(({ id }) => id));
  return {
    read(line: ChatLine): Reading {
      const parsed = parseLine(line, lexicon, findName);
      const { subject, mentions } = findTargets(line, parsed, seated);
      const isReply = subject !== null && subject === line.replyTo;
      const tone = chooseTone(scoreTones(parsed, isReply, weights), thresholds);
      const target = tone === 'anklagande' ? subject : null;
      const statements = target ? [{ kind: 'accuses' as const, about: target, value: null }] : [];
      return { tone, target, subject, mentions, statements, toGuzman: line.toBot ?? false };
    },
  };
}
