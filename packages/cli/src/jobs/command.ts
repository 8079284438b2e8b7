import type { JobSelection, TimeWords } from '@golare/jobs';
import { loadSettings } from '@golare/runtime';
import { printable, printableJson } from '@golare/terminal';
import { Command, Option } from 'commander';
import { dollars } from '../format.ts';
import { findChatIds } from '../games/find.ts';
import { wholeNumber } from '../options.ts';
import { withStore } from '../with-store.ts';
import { renderJob, renderList } from './render.ts';

type Flags<Own = unknown> = Own & { json?: boolean };
type ListFlags = Flags<
  TimeWords &
    Partial<Record<'game' | 'group' | 'player' | 'kind' | 'queue' | 'status', string>> & {
      limit: number;
    }
>;
type ChoiceFlags = Flags<Omit<JobSelection, 'ids'>>;
type ReplayFlags = ChoiceFlags & { apply?: boolean; check?: boolean; model?: boolean };

const QUEUES = ['message-captured', 'game-events', 'writing', 'drawing', 'outbound', 'updates'];
const KINDS = [
  'count',
  'event',
  'whisper',
  'remark',
  'narrate',
  'prepare',
  'relabel',
  'draw',
  'message',
  'update',
];
const STATUSES = ['pending', 'running', 'done', 'parked', 'refused', 'dropped'];

export function jobsCommand(): Command {
  const jobs = new Command('jobs').description('inspect, explain, retry and replay work');
  jobs
    .command('list')
    .description("list the workers' tasks and all parked work: parked first, then the newest")
    .option('--game <id>', 'only this game')
    .option('--group <title>', "only this group's games: its title, a part of that, or its id")
    .option('--player <name>', 'only what is for this player: a name, an @username or an id')
    .addOption(new Option('--kind <kind>', 'only this kind').choices(KINDS))
    .addOption(
      new Option('--day <day>', 'only this UTC day: today, yesterday or 2027-01-18').conflicts([
        'since',
        'until',
      ]),
    )
    .option(
      '--since <time>',
      'only from this day or time on, such as 2027-01-18T13:00, or 6h or 2d ago',
    )
    .option('--until <time>', 'only before this day or time')
    .addOption(new Option('--queue <name>', 'only this queue').choices(QUEUES))
    .addOption(new Option('--status <status>', 'only this status').choices(STATUSES))
    .option('--limit <n>', 'the most to list', wholeNumber(1, 100_000), 200)
    .action(list);
  jobs
    .command('show')
    .description("show a job's cause, attempts, error and effects")
    .argument('<id>', 'as `jobs list` prints it')
    .action(show);
  jobs
    .command('explain')
    .description('tell why a text was written: its trigger, topics, prompt, replies and cost')
    .argument('<id>', 'as `jobs list` or `whispers` prints it')
    .option('--chat', 'show the chat lines that are still stored, which are otherwise masked')
    .action(explain);
  withJobSelection(jobs.command('discard'), 'parked job')
    .description('give up parked work for good')
    .action(discard);
  withJobSelection(jobs.command('retry'), 'parked job')
    .description('hand parked work back to the running services')
    .action(retry);
  withJobSelection(jobs.command('replay'), 'task')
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

function withJobSelection(command: Command, noun: string): Command {
  return command
    .argument('[ids...]', 'as `jobs list` prints them')
    .option('--game <id>', `every ${noun} of this game`)
    .option('--all', `every ${noun}`);
}

async function list(flags: ListFlags): Promise<void> {
  const { game: gameId, group, player, kind, queue, status, limit, json } = flags;
  const { listJobs, timeSpanOf } = await import('@golare/jobs');
  const search = { gameId, player, kind, queue, status, limit: limit + 1 };
  const found = await withStore(loadSettings(), async (store, clock) => {
    const chatIds = group === undefined ? undefined : await findChatIds(store.directory, group);
    return listJobs(store, { ...search, chatIds, ...timeSpanOf(flags, clock.now()) });
  });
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

async function explain(
  id: string,
  { chat = false, json }: Flags<{ chat?: boolean }>,
): Promise<void> {
  const { explainJob } = await import('@golare/jobs/explain');
  const { renderExplanation } = await import('./render-explanation.ts');
  const job = await withStore(loadSettings(), (store) => explainJob(store, id, { chat }));
  console.log(json ? printableJson(job) : renderExplanation(job));
}

async function discard(ids: string[], flags: ChoiceFlags): Promise<void> {
  const { discardJobs } = await import('@golare/jobs');
  const results = await withStore(loadSettings(), (store) => discardJobs(store, { ...flags, ids }));
  printOutcomes(results, flags, (outcome) =>
    outcome === 'discarded' ? 'Discarded' : 'Did not discard',
  );
}

async function retry(ids: string[], flags: ChoiceFlags): Promise<void> {
  const { retryJobs } = await import('@golare/jobs');
  const results = await withStore(loadSettings(), (store, clock) =>
    retryJobs(store, { ...flags, ids }, clock.now()),
  );
  printOutcomes(results, flags, (outcome) => (outcome === 'retried' ? 'Retried' : 'Did not retry'));
}

function printOutcomes(
  results: readonly { id: string; outcome: string; detail: string }[],
  { json }: Flags,
  verbFor: (outcome: string) => string,
): void {
  const lines = results.map(({ id, outcome, detail }) =>
    printable(`${verbFor(outcome)} ${id}. ${detail}`),
  );
  console.log(json ? printableJson(results) : lines.join('\n') || 'Nothing is parked.');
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
    if (calls > 0) console.error(`${calls} model calls cost ${dollars(usd)}, which is not booked.`);
  });
  if (totals.count('failed') > 0 || (check && totals.count('differs') > 0)) process.exitCode = 1;
}
