import type { GuardPatterns } from './patterns.ts';

/** Whether lower-case `text` states somebody's role as a fact. Suspicion and hearsay are fine. */
export function claimsRole(text: string, patterns: GuardPatterns): boolean {
  const role = new RegExp(patterns.role, 'gu');
  return text
    .split(/(?<=[.!?\n])\s+/)
    .some((sentence) =>
      [...sentence.matchAll(role)].some(
        (match) =>
          !patterns.nobody.test(sentence.slice(0, match.index).trimEnd()) &&
          isAsserted(sentence, match.index + match[0].length, patterns),
      ),
    );
}

/** A hedge in a later clause ("…, om du undrar") does not take the claim back. */
function isAsserted(sentence: string, claimEnd: number, patterns: GuardPatterns): boolean {
  if (patterns.certainty.test(sentence)) return true;
  const [restOfClause = ''] = sentence.slice(claimEnd).split(/[,;:–—]/);
  const isQuestion = sentence.trimEnd().endsWith('?');
  return !isQuestion && !patterns.hedge.test(sentence.slice(0, claimEnd) + restOfClause);
}
