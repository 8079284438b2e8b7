import type { WhisperFilter } from '@golare/jobs/whispers';
import { loadSettings } from '@golare/runtime';
import { printableJson } from '@golare/terminal';
import { Command } from 'commander';
import { withStore } from '../with-store.ts';

export function whispersCommand(): Command {
  return new Command('whispers')
    .description("list Guzman's whispers, with what each was about and whether it was true")
    .option('--game <id>', 'only this game')
    .option('--player <name>', 'only those sent to this player')
    .option('--json', 'print JSON')
    .action(async ({ json, ...filter }: WhisperFilter & { json?: boolean }) => {
      const { listWhispers } = await import('@golare/jobs/whispers');
      const { renderWhispers } = await import('./render.ts');
      const whispers = await withStore(loadSettings(), (store) => listWhispers(store, filter));
      console.log(json ? printableJson(whispers) : renderWhispers(whispers));
    });
}
