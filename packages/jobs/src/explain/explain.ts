import { sceneOf } from '@golare/analysis-worker';
import { describeError } from '@golare/runtime';
import {
  type Job,
  type ModelCall,
  nameOfJob,
  type SceneRun,
  type Store,
  type StoredScene,
  type TaskRecord,
  type Work,
} from '@golare/store';
import { planSchema, unmask } from '@golare/voice';
import { hasFailedUntilExpired } from '../expiry.ts';
import { type ListedJob, listedJobOf } from '../inspect.ts';
import { whyUnreadable, workOf } from '../payload.ts';
import { findJob } from '../selection.ts';
import { storedLines } from '../stored-lines.ts';
import { type ExplainedPlan, explainPlan } from './plan.ts';
import { triggerOfWork } from './trigger.ts';
import { utcTimeOf } from './utc-time.ts';
import { type ExplainedReply, explainReply, whyOffline } from './voice.ts';

export type { ExplainedPlan };

export interface Explanation extends ListedJob {
  readonly ranAt: string | null;
  readonly trigger: string | null;
  /** The job that made this one, or that worded this message. */
  readonly madeBy: string | null;
  /** The jobs that this one made. */
  readonly made: readonly string[];
  readonly result: string | null;
  readonly plans: readonly ExplainedPlan[];
  readonly prompt: { readonly system: string; readonly user: string } | null;
  readonly replies: readonly ExplainedReply[];
  /** Why the model's words were not used. */
  readonly fallback: string | null;
  /** What it had sent, as Telegram HTML, and how far that has come. `to` names a DM's recipient. */
  readonly messages: readonly { to: string | null; text: string; status: string }[];
  readonly calls: readonly ModelCall[];
  readonly usd: number;
  /** The stack trace of its last failure, also if a later attempt succeeded. */
  readonly stack: string | null;
  readonly notes: readonly string[];
}

/** A game prepares one mission a round, and has fewer rounds than this. */
const MOST_PREPARATIONS = 20;

const NO_RECORD =
  'Its run was not recorded, or has been erased. Names and evidence are from the game as it is now.';
const FAILED_UNTIL_EXPIRED = 'It failed until its time had passed. This is its last failed run.';
const NOTHING_FITTED = 'No mission had been worded ahead, or it no longer fitted.';
const FROM_GATEWAY = 'The gateway handles this itself, so there is no plan and no prompt.';

/** Tells why a job did what it did. A mark stands for each chat line, unless `chat` is asked for. */
export async function explainJob(
  store: Store,
  id: string,
  { chat }: { chat: boolean },
): Promise<Explanation> {
  const job = await findJob(store, id);
  const maker = await store.jobs.findMaker(job);
  // A message is explained by the task that worded it.
  if (job.kind === 'message' && maker !== null) {
    const worded = await explainJob(store, String(maker), { chat });
    const failure = job.error ? ` Its last error was: ${job.error}` : '';
    const note = `This job worded ${nameOfJob(job)}, which is ${job.status}.${failure}`;
    return { ...worded, notes: [note, ...worded.notes] };
  }
  const record = job.kind === 'task' ? await store.jobs.record(job.id) : null;
  const explanation = {
    ...(await explainTask(store, job, record)),
    madeBy: maker === null ? null : String(maker),
  };
  return chat ? withChat(store, explanation) : explanation;
}

async function explainTask(
  store: Store,
  job: Job,
  record: TaskRecord | null,
): Promise<Omit<Explanation, 'madeBy'>> {
  const { stack, runs } = record ? await store.runs.load(job.id) : { stack: null, runs: [] };
  const run = runs.find((one) => one.kind === 'scene');
  const work = workOf(job);
  const ranAt = run?.at ?? record?.claimedAt ?? null;
  const { wording, labelling, calls = [] } = run ?? {};
  const planning = work && record ? await explainPlans(store, { job, work, record, run }) : null;
  const isPrepared = work?.kind === 'narrate' && work.prepared;
  const ahead = isPrepared ? await preparationNote(store, job, work.round) : null;
  const lapse = record && hasFailedUntilExpired(record, stack) ? FAILED_UNTIL_EXPIRED : null;
  const notes = record ? [whyUnreadable(job), lapse, planning?.note, ahead] : [FROM_GATEWAY];
  const whyNotModel = isPrepared ? NOTHING_FITTED : whyOffline(wording?.replies ?? []);
  return {
    ...listedJobOf(job),
    ranAt: ranAt === null ? null : utcTimeOf(ranAt),
    trigger: planning?.trigger ?? null,
    made: record?.tasks.map((task) => String(task.id)) ?? [],
    result: record?.result?.summary ?? null,
    plans: planning?.plans ?? [],
    prompt: wording?.prompt ?? labelling?.prompt ?? null,
    replies: wording?.replies.map(explainReply) ?? [],
    fallback: wording ? whyNotModel : null,
    messages:
      record?.messages.map(({ key, ...rest }) => ({ to: recipientOf(run, key), ...rest })) ?? [],
    calls,
    usd: calls.reduce((sum, { usd }) => sum + usd, 0),
    stack,
    notes: notes.flatMap((note) => note ?? []),
  };
}

function recipientOf(run: SceneRun | undefined, key: string): string | null {
  const chatId = run?.effects?.messages?.find((message) => message.key === key)?.chatId;
  return run?.scene.state.seats.find(({ userId }) => userId === chatId)?.label ?? null;
}

/** Points from a mission's posting to the job that had the model's part in it. */
async function preparationNote(
  store: Store,
  { gameId }: Job,
  round: number,
): Promise<string | null> {
  const gameIds = gameId === null ? [] : [gameId];
  const jobs = await store.jobs.list({ gameIds, kind: 'prepare', limit: MOST_PREPARATIONS });
  const own = jobs.find((job) => {
    const work = workOf(job);
    return work?.kind === 'prepare' && work.round === round;
  });
  return own ? `Job ${own.id} was to word this mission ahead, and has the prompt for that.` : null;
}

interface TaskToExplain {
  readonly job: Job;
  readonly work: Work;
  readonly record: TaskRecord;
  readonly run: SceneRun | undefined;
}

/** Explains a task's plans. It never throws, since the task may have failed on this very data. */
async function explainPlans(
  store: Store,
  task: TaskToExplain,
): Promise<{ trigger: string; plans: ExplainedPlan[]; note?: string }> {
  const { job, work, record, run } = task;
  const unplanned = { trigger: triggerOfWork(work, undefined), plans: [] };
  if (job.gameId === null || work.kind === 'draw' || record.claimedAt === null) return unplanned;
  try {
    const stored = run?.scene ?? (await store.analysis.loadScene(job.gameId));
    if (!stored) return unplanned;
    const plans = plansOf(task, stored).map((plan) => planSchema.parse(plan));
    const scene = sceneOf(stored, run?.at ?? record.claimedAt);
    const whisper = plans.find((plan) => plan.kind === 'whisper');
    return {
      trigger: triggerOfWork(work, whisper),
      plans: plans.map((plan) => explainPlan(scene, plan)),
      note: run ? undefined : NO_RECORD,
    };
  } catch (error) {
    return { ...unplanned, note: `Its game or its plan cannot be read: ${describeError(error)}` };
  }
}

function plansOf({ work, record, run }: TaskToExplain, stored: StoredScene): unknown[] {
  if (run?.wording) return [run.wording.plan];
  const rows =
    work.kind === 'whisper'
      ? stored.whispers.filter(({ key }) => key === work.key)
      : [...record.whispers, ...record.remarks];
  return rows.map(({ plan }) => plan);
}

/** Puts each line that is still stored in the place of its mark. */
async function withChat(store: Store, explanation: Explanation): Promise<Explanation> {
  const json = JSON.stringify(explanation);
  const ids: number[] = [];
  unmask(json, (lineId) => void ids.push(lineId));
  const lines = await storedLines(store, ids);
  const textOf = (lineId: number): string => lines.get(lineId)?.text ?? `⟦line ${lineId}, purged⟧`;
  return JSON.parse(json, (_key, value: unknown) =>
    typeof value === 'string' ? unmask(value, textOf) : value,
  );
}
