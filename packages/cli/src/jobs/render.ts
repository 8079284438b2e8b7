import { isDeepStrictEqual } from 'node:util';
import type { EffectComparison, JobDetails, ListedJob } from '@golare/jobs';
import type { ReplayedJob } from '@golare/jobs/replay';
import { printable, printableJson, renderTable } from '@golare/terminal';

const ERROR_WIDTH = 60;

const OUTCOMES: Record<ReplayedJob['outcome'], string> = {
  'dry-run': 'dry run',
  kept: 'already done, nothing repeated',
  completed: 'completed',
  running: 'a worker has it in hand',
  failed: 'FAILED',
};

function timeOf(timestamp: string): string {
  return new Date(timestamp).toISOString().slice(0, 19).replace('T', ' ');
}

function textOf(value: unknown): string {
  return typeof value === 'string'
    ? printable(value.replaceAll('\n', '\\n'))
    : printableJson(value);
}

export function renderList(jobs: readonly ListedJob[]): string {
  if (jobs.length === 0) return 'No jobs.';
  const cut = (error: string): string =>
    error.length > ERROR_WIDTH ? `${error.slice(0, ERROR_WIDTH).toWellFormed()}…` : error;
  return renderTable([
    ['Id', 'Queue', 'Status', 'Attempts', 'Game', 'Cause', 'Created (UTC)', 'Error'],
    ...jobs.map((job) => [
      ...[job.id, job.queue, job.status, String(job.attempts), job.gameId ?? '', job.cause],
      ...[timeOf(job.createdAt), cut(job.error ?? '')],
    ]),
  ]);
}

export function renderJob(job: JobDetails): string {
  const facts = {
    Job: job.id,
    Queue: job.queue,
    Status: job.status,
    Game: job.gameId,
    Cause: `${job.cause} (${job.key})`,
    Trace: job.trace,
    Created: `${timeOf(job.createdAt)} UTC`,
    Attempts: String(job.attempts),
    Error: job.error,
    Payload: job.payload === null ? null : printableJson(job.payload),
    Result: job.result,
    Note: job.notes.join(' '),
  };
  const rows = Object.entries(facts).flatMap(([name, value]) => (value ? [[name, value]] : []));
  const effects = job.effects.flatMap(({ kind, key, status, value }) => [
    `  ${kind} ${printable(key)}${status ? ` (${status})` : ''}`,
    `    ${textOf(value)}`,
  ]);
  const table = renderTable(rows, { header: false, align: ['left', 'left'] });
  return [table, ...(effects.length > 0 ? ['Effects', ...effects] : [])].join('\n');
}

/** Keeps only those fields of an object that differ in the other one. */
function unlike(value: unknown, other: unknown): unknown {
  const isObject = (it: unknown): it is Record<string, unknown> =>
    typeof it === 'object' && it !== null && !Array.isArray(it);
  if (!isObject(value) || !isObject(other)) return value;
  const keys = Object.keys(value).filter((key) => !isDeepStrictEqual(value[key], other[key]));
  return Object.fromEntries(keys.sort().map((key) => [key, value[key]]));
}

function renderComparison({ kind, key, verdict, stored, replayed }: EffectComparison): string[] {
  const line = (label: string, value: unknown): string[] =>
    value === undefined ? [] : [`    ${label.padEnd(8)}${textOf(value)}`];
  const values =
    verdict === 'same'
      ? line('both', stored)
      : [...line('stored', unlike(stored, replayed)), ...line('replay', unlike(replayed, stored))];
  return [`  ${kind} ${printable(key)}: ${verdict}`, ...values];
}

export function renderReplayed(job: ReplayedJob): string {
  const game = job.gameId ? `, game ${job.gameId}` : '';
  const lines = [
    `Job ${job.id} (${job.cause}${game}, ${job.status}): ${OUTCOMES[job.outcome]}`,
    ...job.notes.map((note) => `  ${note}`),
    `  Stored result: ${job.stored ?? 'none'}`,
    ...(job.replayed ? [`  Replay result: ${job.replayed}`] : []),
  ];
  return [...lines.map(printable), ...job.effects.flatMap(renderComparison)].join('\n');
}

export function renderTotals(
  outcomes: readonly ReplayedJob['outcome'][],
  applied: boolean,
): string {
  const count = (wanted: ReplayedJob['outcome']): number =>
    outcomes.filter((outcome) => outcome === wanted).length;
  const failed = `${count('failed')} failed`;
  return applied
    ? `${count('completed')} completed, ${count('kept')} already done, ${count('running')} in a worker's hands, ${failed}.`
    : `${count('dry-run')} replayed, ${failed}. This was a dry run: nothing was stored or sent.`;
}
