import { cutAtGrapheme } from '@golare/behavior/capture';
import type { Prompt } from '../model/transport.ts';
import type { Templates } from './files.ts';

const LONGEST_LINE = 200;

/** Numbered from 1, and quoted so that no line can pass for the next or for an order. */
export function tonePrompt({ tone }: Templates, lines: readonly { text: string }[]): Prompt {
  const numbered = lines.map(
    ({ text }, index) => `${index + 1}. ${JSON.stringify(cutAtGrapheme(text, LONGEST_LINE))}`,
  );
  return { system: tone, user: numbered.join('\n') };
}
