import { standingAlone } from './names.ts';
import type { GuardPatterns } from './patterns.ts';

/** How far after a name its own predicate can lie: "Sara, du har varit väldigt tyst". */
const WORDS_AFTER_NAME = 6;

/** Whether `text` calls one of the named players quiet. */
export function remarksOnSilence(
  text: string,
  names: readonly string[],
  patterns: readonly GuardPatterns[],
): boolean {
  return names.some((name) =>
    text
      .split(standingAlone(name))
      .slice(1)
      .some((after) => {
        const [sentence = ''] = after.toLowerCase().split(/[.!?\n]/);
        const predicate = sentence
          .trim()
          .split(/\s+/, WORDS_AFTER_NAME + 1)
          .join(' ');
        return patterns.some(({ silence }) => silence.test(predicate));
      }),
  );
}
