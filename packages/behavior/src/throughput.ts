import { cleanChatText } from './capture.ts';
import { countLine, sumCounters } from './counter.ts';
import { createReader } from './reading/reader.ts';
import type { Counter, Language } from './shapes.ts';
import { bundledExamples, EXAMPLE_ROSTER } from './training/examples.ts';

/**
 * A workload to time: each call cleans, reads and counts every example line of the language, as
 * the worker does with chat, and returns their counter. `messages` in it is how many they were.
 */
export function createChatWorkload(language: Language = 'sv'): () => Counter {
  const examples = bundledExamples(language);
  const reader = createReader({ language, roster: EXAMPLE_ROSTER });
  return () =>
    sumCounters(
      examples.map((example, at) => {
        const text = cleanChatText(example.text);
        return countLine({ text, at, hour: 1 }, reader.read({ from: example.from, text }));
      }),
    );
}
