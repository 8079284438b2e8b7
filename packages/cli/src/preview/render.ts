import { printable, renderTable } from '@golare/terminal';
import { dollars } from '../format.ts';
import type { Preview, PreviewText } from './preview.ts';

export function renderPreview({ model, samples, total }: Preview): string {
  const fromModel = samples.filter(({ source }) => source === 'model').length;
  const summary = renderTable([
    ['Voice', 'Samples', 'By the model', 'Guard rejections', 'Tokens in', 'Tokens out', 'Cost'],
    [
      model ?? 'offline',
      ...[samples.length, fromModel, total.rejections].map(String),
      ...[total.inputTokens, total.outputTokens].map(String),
      dollars(total.usd),
    ],
  ]);
  const hint = model === null ? ['Set OPENAI_API_KEY to hear a model instead.'] : [];
  return [...samples.map(renderSample), summary, ...hint].join('\n\n');
}

function renderSample(sample: PreviewText): string {
  const { kind, round, brief, source, fallback, rejections, calls, inputTokens } = sample;
  const notes = [
    source === 'dropped' && 'dropped, since the model failed to word it',
    fallback && `offline voice (${fallback})`,
    rejections.length > 0 && `rejected: ${rejections.join(', ')}`,
    calls > 0 && `${inputTokens} tokens in, ${sample.outputTokens} out`,
  ].filter(Boolean);
  const body = sample.text.split('\n').filter(Boolean);
  return [
    `Round ${round}, ${kind}: ${brief}`,
    ...sample.chat.map(({ from, text }) => `  > ${from}: ${text}`),
    ...body.map((line) => `  ${printable(line)}`),
    ...(notes.length > 0 ? [`  [${notes.join('; ')}]`] : []),
  ].join('\n');
}
