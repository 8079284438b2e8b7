import type { ExplainedPlan, Explanation } from '@golare/jobs/explain';
import { printable } from '@golare/terminal';
import { dollars } from '../format.ts';
import { paragraphsOf } from '../whispers/render.ts';

const MARKED = /⟦line \d+⟧/;

/** Gives a heading with its lines indented below it, or nothing if there are none. */
function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];
}

function quoted(lines: readonly string[]): string[] {
  return lines.map((line) => `> ${line}`);
}

export function renderExplanation(job: Explanation): string {
  const { prompt, replies, fallback, messages, stack } = job;
  const wasSent = replies.length > 0 || job.calls.length > 0;
  const lines = [
    ...openingOf(job),
    ...job.plans.flatMap(planLines),
    ...section(wasSent ? 'Prompt' : 'Prompt, had a model been asked', [
      ...(prompt ? ['System', ...quoted(prompt.system.split('\n'))] : []),
      ...(prompt ? ['User', ...quoted(prompt.user.split('\n'))] : []),
    ]),
    ...replies.flatMap(({ text, fate }, index) =>
      section(`Reply ${index + 1}`, [...quoted(text?.split('\n') ?? []), fate]),
    ),
    ...section("Why the model's words were not used", fallback ? [fallback] : []),
    ...messages.flatMap(({ to, text, status }) =>
      section(`Message${to ? ` to ${to}` : ''} (${status})`, quoted(paragraphsOf(text))),
    ),
    ...section('Cost', costLines(job)),
    ...section(
      job.status === 'done' ? 'An earlier attempt failed' : 'Failure',
      (stack ?? job.error)?.split('\n') ?? [],
    ),
  ];
  const hint = lines.some((line) => MARKED.test(line))
    ? ['', 'Chat is masked. Add --chat to see the lines that are still stored.']
    : [];
  return [...lines, ...hint].map(printable).join('\n');
}

function openingOf(job: Explanation): string[] {
  const game = job.gameId ? `, game ${job.gameId}` : '';
  return [
    `Job ${job.id} (${job.cause}${game}) is ${job.status}.${job.ranAt ? ` It last ran at ${job.ranAt}.` : ''}`,
    job.trigger &&
      `Trigger: ${job.trigger}${job.madeBy ? ` It comes from job ${job.madeBy}.` : ''}`,
    job.result && `Result: ${job.result}.`,
    job.made.length > 0 && `It led to: ${job.made.map((id) => `job ${id}`).join(', ')}.`,
    ...job.notes,
  ].flatMap((line) => line || []);
}

function planLines({ kind, to, round, intent, topics }: ExplainedPlan): string[] {
  return section(`The ${kind} to ${to ?? 'the group'}, round ${round}`, [
    ...intent,
    ...topics.flatMap(({ part, kind: topic, sentence, evidence }) => [
      `${part}: ${sentence} (${topic}).`,
      ...evidence.map((fact) => `  ${fact}`),
    ]),
  ]);
}

function costLines({ calls, usd }: Explanation): string[] {
  return [
    ...calls.map(
      (call) =>
        `${call.model}: ${call.inputTokens} tokens in (${call.cachedTokens} cached), ${call.outputTokens} out, ${call.latencyMs} ms, ${dollars(call.usd, 6)}, ${call.outcome}`,
    ),
    ...(calls.length > 1 ? [`In all ${dollars(usd, 6)}`] : []),
  ];
}
