import { MAX_FILE_MB } from '@golare/chat-import/limits';
import { Command } from 'commander';
import { languageOption } from '../options.ts';
import type { AnalyzeOptions } from './run.ts';

const FORMATS = `
FILE is a Telegram Desktop result.json, or JSON Lines of {text, id?, from?, replyTo?, round?, t?,
label?, target?}, of at most ${MAX_FILE_MB} MB. t is in seconds, and replyTo is another row's id. Where the
file has no rounds, each calendar day is one. Nothing leaves this machine.`;

export function analyzeCommand(): Command {
  return new Command('analyze')
    .description('read a chat as Guzman would: statements, tones, anomalies and mood')
    .argument('<file>', 'a Telegram export or JSON Lines')
    .addOption(languageOption("the chat's language"))
    .option('--players <list>', 'who plays, as "Sara=@saraaa,Ali" (default: the senders)')
    .option('--nicknames <list>', 'what players are also called, as "Karl=Kalle,Karl=KK"')
    .option('--chat <name>', 'the name or id of the chat, in an export of several')
    .option('--json', 'print JSON, with an entry for every message')
    .addHelpText('after', FORMATS)
    .action(async (file: string, options: AnalyzeOptions) => {
      const { runAnalyze } = await import('./run.ts');
      process.stdout.write(`${await runAnalyze(file, options)}\n`);
    });
}
