import type { FoundJob, JobDetails } from '@golare/jobs';
import { printable, printableJson, renderTable } from '@golare/terminal';
import { withoutDirectionMarks } from '../format.ts';

const ERROR_WIDTH = 60;

export function timeOf(timestamp: string): string {
  return new Date(timestamp).toISOString().slice(0, 19).replace('T', ' ');
}

export function textOf(value: unknown): string {
  return typeof value === 'string'
    ? printable(withoutDirectionMarks(value).replaceAll('\n', '\\n'))
    : printableJson(value);
}

export function renderList(jobs: readonly FoundJob[]): string {
  if (jobs.length === 0) return 'No jobs.';
  const cut = (error: string): string =>
    error.length > ERROR_WIDTH ? `${error.slice(0, ERROR_WIDTH).toWellFormed()}…` : error;
  return renderTable([
    [
      'Id',
      'Queue',
      'Status',
      'Attempts',
      'Game',
      'Cause',
      'Player',
      'Group',
      'Created (UTC)',
      'Error',
    ],
    ...jobs.map((job) => [
      ...[job.id, job.queue, job.status, String(job.attempts), job.gameId ?? '', job.cause],
      ...[job.player ?? '', job.group ?? '', timeOf(job.createdAt), cut(job.error ?? '')],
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
