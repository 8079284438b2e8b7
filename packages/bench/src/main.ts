import { Teardown } from '@golare/runtime';
import { findProgram } from '@golare/testing';
import { Argument, Command } from 'commander';
import type { Figure } from './figure.ts';
import { type Lab, openLab } from './lab/lab.ts';
import { describeFigure, renderFigures, renderJson } from './report.ts';
import { capture } from './rows/capture.ts';
import { embedded } from './rows/embedded.ts';
import { fanout } from './rows/fanout.ts';
import { growth } from './rows/growth.ts';
import { memory } from './rows/memory.ts';
import { reader } from './rows/reader.ts';
import { stats } from './rows/stats.ts';
import { taps } from './rows/taps.ts';
import { tapsCrowd } from './rows/taps-crowd.ts';
import { workers } from './rows/workers.ts';

const ROWS = {
  reader,
  fanout,
  taps,
  'taps-crowd': tapsCrowd,
  capture,
  workers,
  growth,
  stats,
  memory,
  embedded,
} satisfies Record<string, (lab: Lab) => Promise<Figure[]>>;
type RowName = keyof typeof ROWS;
const ROW_NAMES = Object.keys(ROWS) as RowName[];

/** The figures that come with a row of another name. */
const MEASURED_BY: Readonly<Record<string, RowName>> = {
  'fanout-slow-model': 'taps',
  'vote-round-trips': 'taps',
  'line-round-trips': 'capture',
};

const startedAt = Date.now();
const teardown = new Teardown();
let stopping: Promise<void> | undefined;

function say(line: string): void {
  console.error(`${String(Math.round((Date.now() - startedAt) / 1000)).padStart(4)} s  ${line}`);
}

/** The first reason to stop sets the exit code. Ctrl-C also fails the row that it cuts short. */
function stop(code: number, reason?: unknown): Promise<void> {
  if (!stopping && reason) console.error(reason);
  stopping ??= teardown.run().finally(() => process.stdout.write('', () => process.exit(code)));
  return stopping;
}

async function run(asked: string[], { json }: { json?: boolean }): Promise<void> {
  const missing = (['postgres', 'redis-server'] as const).filter((name) => !findProgram(name));
  if (missing.length > 0) {
    return stop(1, `error: The benchmarks need ${missing.join(' and ')}, installed and on PATH.`);
  }
  say('Starting Postgres and Redis');
  const lab = await openLab(teardown);
  const figures: Figure[] = [];
  const names = asked.map((name) => MEASURED_BY[name] ?? (name as RowName));
  for (const name of new Set(names.length > 0 ? names : ROW_NAMES)) {
    const own = new Teardown();
    teardown.add(() => own.run());
    const tell = (line: string): void => say(`${name}: ${line}`);
    for (const figure of await ROWS[name]({ ...lab, teardown: own, say: tell })) {
      say(describeFigure(figure));
      figures.push(figure);
    }
    await own.run();
  }
  say('Done');
  console.log(json ? renderJson(figures) : renderFigures(figures));
  return stop(0);
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(signal, () => stop(130, 'Stopping'));
process.on('uncaughtException', (error) => stop(1, error));

await new Command('npm run -s bench --')
  .description('Measures the services beside their baselines. See docs/performance.md.')
  .addArgument(
    new Argument('[rows...]', 'all unless given').choices([
      ...ROW_NAMES,
      ...Object.keys(MEASURED_BY),
    ]),
  )
  .option('--json', 'print [{name, value, baseline, ratio}]')
  .action(run)
  .parseAsync()
  .catch((error: unknown) => stop(1, error));
