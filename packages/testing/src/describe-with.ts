import { findProgram, type Program, requireProgram } from './programs.ts';

type Suite = (name: string, body: () => void) => void;
declare const describe: Suite & { skip: Suite };

/** A Jest suite that needs programs. Without them it is skipped with a notice; in CI it fails. */
export function describeWith(programs: readonly Program[], name: string, body: () => void): void {
  if (process.env.CI === 'true') programs.forEach(requireProgram);
  const missing = programs.filter((program) => !findProgram(program));
  if (missing.length === 0) {
    describe(name, body);
    return;
  }
  process.stderr.write(`Skipping "${name}": install ${missing.join(' and ')} to run it.\n`);
  describe.skip(name, body);
}
