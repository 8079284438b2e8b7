import type { Language } from '@golare/game';
import { createProgress, printableJson, renderTable } from '@golare/terminal';
import { Command, InvalidArgumentError } from 'commander';
import { languageOption } from '../options.ts';
import type { DoctorFinding } from './finding.ts';

interface DoctorFlags {
  readonly json?: boolean;
  readonly send?: number;
  readonly lang: Language;
}

export function doctorCommand(): Command {
  return new Command('doctor')
    .description('check the settings, the bot, the servers, the services and the model')
    .option('--json', 'print JSON')
    .option('--send <chat>', 'also post one of each kind of message to this test group', groupId)
    .addOption(languageOption('the language of those messages'))
    .action(async ({ json, send, lang }: DoctorFlags) => {
      const { examine } = await import('./examine.ts');
      const progress = createProgress('Sending');
      const sending =
        send === undefined
          ? undefined
          : { chatId: send, language: lang, onProgress: progress.update };
      const findings = await examine(undefined, sending).finally(progress.finish);
      console.log(json ? printableJson(findings) : renderFindings(findings));
      if (findings.some(({ status }) => status === 'fail')) process.exitCode = 1;
    });
}

function groupId(text: string): number {
  if (/^-[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new InvalidArgumentError(
    "Give a group's id, such as -1001234567890. `golare games groups` lists them.",
  );
}

function renderFindings(findings: readonly DoctorFinding[]): string {
  const rows = findings.flatMap(({ status, check, detail, remedy }) => [
    [status === 'fail' ? 'FAIL' : status, check, detail],
    ...(remedy ? [['', '', `→ ${remedy}`]] : []),
  ]);
  return renderTable(rows, { header: false });
}
