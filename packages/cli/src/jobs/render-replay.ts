import { isDeepStrictEqual } from 'node:util';
import { type EffectComparison, isDifference } from '@golare/jobs';
import type { ReplayedJob } from '@golare/jobs/replay';
import { plural } from '@golare/runtime';
import { printable } from '@golare/terminal';
import { textOf } from './render.ts';

type Result = ReplayedJob['outcome'] | NonNullable<ReplayedJob['verdict']>;

const SHOWN_FRAMES = 3;

const RESULTS: Record<Result, string> = {
  'dry-run': 'dry run',
  same: 'the same',
  differs: 'DIFFERS',
  uncompared: 'not comparable',
  kept: 'already done, nothing repeated',
  completed: 'completed',
  running: 'a worker has it in hand',
  failed: 'FAILED',
};

function resultOf({ verdict, outcome }: ReplayedJob): Result {
  return verdict ?? outcome;
}

/** Whether a job is printed even if it was not named. */
export function isWorthShowing(job: ReplayedJob): boolean {
  return (
    job.status === 'parked' || ['differs', 'failed', 'completed', 'running'].includes(resultOf(job))
  );
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Keeps only those fields of an object that differ in the other one, at any depth. */
function changedFields(value: unknown, other: unknown): unknown {
  if (!isRecord(value) || !isRecord(other)) return value;
  const keys = Object.keys(value).filter((key) => !isDeepStrictEqual(value[key], other[key]));
  return Object.fromEntries(keys.sort().map((key) => [key, changedFields(value[key], other[key])]));
}

/** Gives the lines to print of one side: of a text, only those that the other side lacks. */
function changedLines(value: unknown, other: unknown): string[] {
  if (value === undefined) return [];
  if (typeof value !== 'string' || typeof other !== 'string')
    return [textOf(changedFields(value, other))];
  const [own, others] = [value.split(/\n+/), other.split(/\n+/)];
  const isReordered = isDeepStrictEqual(new Set(own), new Set(others));
  return (isReordered ? [value] : own.filter((line) => !others.includes(line))).map(textOf);
}

function renderComparison({ kind, key, verdict, stored, replayed }: EffectComparison): string[] {
  return [
    `  ${kind} ${printable(key)}: ${verdict === 'uncompared' ? RESULTS.uncompared : verdict}`,
    ...changedLines(stored, replayed).map((line) => `    stored  ${line}`),
    ...changedLines(replayed, stored).map((line) => `    replay  ${line}`),
  ];
}

/** A whole prompt would bury the rest, so one is printed only where it has changed. */
function isWorthPrinting(effect: EffectComparison): boolean {
  if (effect.kind === 'message') return effect.verdict !== 'same';
  return effect.kind === 'prompt' ? effect.verdict === 'differs' : isDifference(effect);
}

/** Prints what changed. Where nothing could be compared, it prints what the replay would send. */
export function renderReplayed(job: ReplayedJob): string {
  const game = job.gameId ? `, game ${job.gameId}` : '';
  const results =
    job.replayed === undefined || job.replayed === job.stored || job.verdict === 'uncompared'
      ? []
      : [`  Stored result: ${job.stored ?? 'none'}`, `  Replay result: ${job.replayed}`];
  const lines = [
    `Job ${job.id} (${job.cause}${game}, ${job.status}): ${RESULTS[resultOf(job)]}`,
    ...job.notes.map((note) => `  ${note}`),
    ...(job.stack?.split('\n').slice(1, 1 + SHOWN_FRAMES) ?? []).map((frame) => `  ${frame}`),
    ...job.uncompared.map((reason) => `  Not compared: ${reason}.`),
    ...results,
  ];
  const shown = job.effects.filter(isWorthPrinting);
  return [...lines.map(printable), ...shown.flatMap(renderComparison)].join('\n');
}

/** Counts replayed jobs by how they came out. */
export class ReplayTotals {
  readonly #results = new Map<string, number>();
  readonly #reasons = new Map<string, number>();

  get isEmpty(): boolean {
    return this.#results.size === 0;
  }

  add(job: ReplayedJob): void {
    const raise = (counts: Map<string, number>, key: string): void =>
      void counts.set(key, (counts.get(key) ?? 0) + 1);
    raise(this.#results, resultOf(job));
    for (const reason of job.uncompared) raise(this.#reasons, reason);
  }

  count(result: Result): number {
    return this.#results.get(result) ?? 0;
  }

  render(applied: boolean): string {
    const n = (result: Result): number => this.count(result);
    if (applied) {
      return `${n('completed')} completed, ${n('kept')} already done, ${n('running')} in a worker's hands, ${n('failed')} failed.`;
    }
    const all = n('same') + n('differs') + n('uncompared') + n('failed');
    return [
      `${all} replayed: ${n('same')} the same, ${n('differs')} different, ${n('uncompared')} not comparable, ${n('failed')} failed.`,
      ...[...this.#reasons].map(
        ([reason, jobs]) => `  In ${plural(jobs, 'job')}, some or all was not compared: ${reason}.`,
      ),
      'This was a dry run: nothing was stored or sent.',
    ].join('\n');
  }
}
