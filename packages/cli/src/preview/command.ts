import { loadSettings } from '@golare/runtime';
import { printableJson } from '@golare/terminal';
import { Command } from 'commander';
import { languageOption, wholeNumber } from '../options.ts';
import type { PreviewOptions } from './preview.ts';

const NOTE = `
The games and their chat are made up. A line after ">" is the chat that a sample rests on.
With OPENAI_API_KEY set, the calls are real and billed, up to GAME_BUDGET_USD for the whole preview.`;

export function previewCommand(): Command {
  return new Command('preview')
    .description('word sample whispers, remarks and missions with the model or the offline voice')
    .option('--count <n>', 'how many samples', wholeNumber(1, 500), 8)
    .option('--seed <text>', 'picks the sample games', '1')
    .addOption(languageOption('the language to speak'))
    .option('--json', 'print JSON')
    .addHelpText('after', NOTE)
    .action(async ({ json, ...options }: PreviewOptions & { json?: boolean }) => {
      const settings = loadSettings();
      const { preview } = await import('./preview.ts');
      const { renderPreview } = await import('./render.ts');
      const report = await preview(options, settings);
      console.log(json ? printableJson(report) : renderPreview(report));
    });
}
