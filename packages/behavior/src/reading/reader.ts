import type {
  ChatLine,
  Language,
  LineContext,
  Reading,
  RosterEntry,
  Statement,
} from '../shapes.ts';
import { weighHints } from './hints/weigh-hints.ts';
import { findImplied } from './implied.ts';
import { judgeTone } from './judge-tone.ts';
import { LANGUAGE_PACKS } from './language-packs.ts';
import { mentionsIn } from './mentions.ts';
import { createNameFinder } from './names/name-finder.ts';
import { WORD_LISTS } from './names/word-lists.ts';
import { parseLine } from './parse.ts';
import { hear } from './statements/hear.ts';
import { accusedIn, isCharge } from './statements/statements.ts';
import { rankSuspects } from './suspects.ts';
import { scoreLine } from './weights/score-line.ts';

export interface ReaderOptions {
  language: Language;
  /** Every seat that can be named, whether or not it is listened to. */
  roster: readonly RosterEntry[];
}

export interface Reader {
  read(line: ChatLine, context?: LineContext): Reading;
}

const accusationOf = (about: string): Statement => ({ kind: 'accuses', about, value: null });

/** Reads one table's chat. A line's reading depends on the line, its context and the roster alone. */
export function createReader({ language, roster }: ReaderOptions): Reader {
  const { grammar, weights, thresholds } = LANGUAGE_PACKS[language]();
  const parser = { grammar, finder: createNameFinder(roster, WORD_LISTS[language]) };
  const seated = new Set(roster.map(({ id }) => id));
  return {
    read(line: ChatLine, context: LineContext = {}): Reading {
      const parsed = parseLine(line, context, parser);
      const heard = hear(parsed);
      const hints = weighHints(parsed);
      const passages = scoreLine(parsed, weights);
      const suspects = rankSuspects(parsed, passages, hints).filter(({ id }) => seated.has(id));
      const evidence = { parsed, heard, hints, passages, suspects };
      const said = heard.statements.filter(({ about }) => about === null || seated.has(about));
      const implied = said.some(isCharge) ? [] : findImplied(evidence, thresholds.insinuation);
      const statements = [...said, ...implied.map(accusationOf)];
      const target = accusedIn(statements);
      const mentions = mentionsIn(parsed.named).filter(({ id }) => seated.has(id));
      return {
        tone: target !== null ? 'anklagande' : judgeTone(evidence, thresholds),
        target,
        subject: target ?? suspects[0]?.id ?? mentions[0]?.id ?? null,
        mentions,
        statements,
        toGuzman: parsed.speaksToGuzman,
      };
    },
  };
}
