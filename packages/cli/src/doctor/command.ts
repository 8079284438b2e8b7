import { printableJson, renderTable } from '@golare/terminal';
import { Command } from 'commander';
import type { Finding } from './finding.ts';

export function doctorCommand(): Command {
  return new Command('doctor')
    .description('check the settings, the bot, the servers, the services and the model')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const { examine } = await import('./examine.ts');
      const findings = await examine();
      console.log(json ? printableJson(findings) : renderFindings(findings));
      if (findings.some(({ status }) => status === 'fail')) process.exitCode = 1;
    });
}

function renderFindings(findings: readonly Finding[]): string {
  const rows = findings.flatMap(({ status, check, detail, remedy }) => [
    [status === 'fail' ? 'FAIL' : status, check, detail],
    ...(remedy ? [['', '', `→ ${remedy}`]] : []),
  ]);
  return renderTable(rows, { header: false });
}
