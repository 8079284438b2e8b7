import type { JobSelection } from '@golare/jobs';
import { loadSettings } from '@golare/runtime';
import { printable, printableJson } from '@golare/terminal';
import { Command, Option } from 'commander';
import { wholeNumber } from '../options.ts';
import { withStore } from '../with-store.ts';
import { renderJob, renderList } from './render.ts';

type Flags<Own = unknown> = Own & { json?: boolean };
type ListFlags = Flags<{ game?: string; queue?: string; status?: string; limit: number }>;
type ChoiceFlags = Flags<Omit<JobSelection, 'ids'>>;
type ReplayFlags = ChoiceFlags & { apply?: boolean; check?: boolean; model?: boolean };

const QUEUES = ['message-captured', 'game-events', 'writing', 'drawing', 'outbound', 'updates'];
const STATUSES = ['pending', 'running', 'done', 'parked', 'refused', 'dropped'];

export function jobsCommand(): Command {
  const jobs = new Command('jobs').description('inspect, retry and replay work');
  jobs
    .command('list')
    .description("list the workers' tasks and all parked work: parked first, then the newest")
    .option('--game <id>', 'only this game')
    .addOption(new Option('--queue <name>', 'only this queue').choices(QUEUES))
    .addOption(new Option('--status <status>', 'only this status').choices(STATUSES))
    .option('--limit <n>', 'the most to list', wholeNumber(1, 100_000), 200)
    .action(list);
  jobs
    .command('show')
    .description("show a job's cause, attempts, error and effects")
    .argument('<id>', 'as `jobs list` prints it')
    .action(show);
  choosing(jobs.command('retry'), 'parked job')
    .description('hand parked work back to the running services')
    .action(retry);
  choosing(jobs.command('replay'), 'task')
    .description('run tasks again on what they read then, and print what comes out differently')
    .addOption(
      new Option('--check', 'exit with 1 if anything differs, is new or is missing').conflicts(
        'apply',
      ),
    )
    .option('--apply', 'complete the unfinished ones for real; nothing is repeated')
    .option(
      '--model',
      'call the configured model, which costs money, instead of using its recorded replies',
    )
    .action(replay);
  for (const command of jobs.commands) command.option('--json', 'print JSON');
  return jobs;
}

function choosing(command: Command, noun: string): Command {
  return command
    .argument('[ids...]', 'as `jobs list` prints them')
    .option('--game <id>', `every ${noun} of this game`)
    .option('--all', `every ${noun}`);
}

async function list({ game, queue, status, limit, json }: ListFlags): Promise<void> {
  const { listJobs } = await import('@golare/jobs');
  const filter = { gameId: game, queue, status, limit: limit + 1 };
  const found = await withStore(loadSettings(), (store) => listJobs(store, filter));
  const jobs = found.slice(0, limit);
  console.log(json ? printableJson(jobs) : renderList(jobs));
  if (found.length > limit)
    console.error(`There are more than ${limit}. Filter, or raise --limit.`);
}

async function show(id: string, { json }: Flags): Promise<void> {
  const { showJob } = await import('@golare/jobs');
  const job = await withStore(loadSettings(), (store) => showJob(store, id));
  console.log(json ? printableJson(job) : renderJob(job));
}

async function retry(ids: string[], flags: ChoiceFlags): Promise<void> {
  const { retryJobs } = await import('@golare/jobs');
  const results = await withStore(loadSettings(), (store) => retryJobs(store, { ...flags, ids }));
  const lines = results.map(({ id, outcome, detail }) =>
    printable(`${outcome === 'retried' ? 'Retried' : 'Did not retry'} ${id}. ${detail}`),
  );
  console.log(flags.json ? printableJson(results) : lines.join('\n') || 'Nothing is parked.');
  if (results.some(({ outcome }) => outcome === 'refused')) process.exitCode = 1;
}

async function replay(ids: string[], flags: ReplayFlags): Promise<void> {
  const { apply = false, check = false, model = false, json, ...choice } = flags;
  const { Replayer } = await import('@golare/jobs/replay');
  const { isWorthShowing, renderReplayed, ReplayTotals } = await import('./render-replay.ts');
  const settings = loadSettings();
  const totals = new ReplayTotals();
  await withStore(settings, async (store, clock) => {
    const replayer = new Replayer({ store, settings, clock, useModel: model });
    // Results are printed as they come, since there may be any number.
    for await (const job of replayer.replay({ ...choice, ids }, { apply, check })) {
      if (json) console.log((totals.isEmpty ? '[' : ',') + printableJson(job));
      else if (ids.length > 0 || isWorthShowing(job)) console.log(`${renderReplayed(job)}\n`);
      totals.add(job);
    }
    if (json) console.log(totals.isEmpty ? '[]' : ']');
    else console.log(totals.render(apply));
    const { calls, usd } = replayer.spent;
    if (calls > 0)
      console.error(`${calls} model calls cost $${usd.toFixed(4)}, which is not booked.`);
  });
  if (totals.count('failed') > 0 || (check && totals.count('differs') > 0)) process.exitCode = 1;
}
