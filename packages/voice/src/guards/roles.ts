import type { GuardPatterns } from './patterns.ts';

const CLAUSE_BREAK = /[,;:–—]/;

/** Whether lower-case `text` states somebody's role as a fact. Suspicion and hearsay are fine. */
export function claimsRole(text: string, patterns: GuardPatterns): boolean {
  const role = new RegExp(patterns.role, 'gu');
  return text
    .split(/(?<=[.!?\n])\s+/)
    .some((sentence) =>
      [...sentence.matchAll(role)].some(
        (match) =>
          !patterns.nobody.test(sentence.slice(0, match.index).trimEnd()) &&
          isAsserted(sentence, match, patterns),
      ),
    );
}

/** A hedge in another clause, or one that comes afterwards ("… om du undrar"), takes nothing back. */
function isAsserted(sentence: string, claim: RegExpExecArray, patterns: GuardPatterns): boolean {
  if (patterns.certainty.test(sentence)) return true;
  const before = sentence.slice(0, claim.index).split(CLAUSE_BREAK).at(-1) ?? '';
  const isQuestion = sentence.trimEnd().endsWith('?');
  return !isQuestion && !patterns.hedge.test(before + claim[0]);
}
