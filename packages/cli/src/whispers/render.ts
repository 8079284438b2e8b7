import type { ListedWhisper } from '@golare/jobs/whispers';
import { plainText } from '@golare/screens/html';
import { printable } from '@golare/terminal';
import { withoutDirectionMarks } from '../format.ts';

export function renderWhispers(whispers: readonly ListedWhisper[]): string {
  if (whispers.length === 0) return 'No whispers.';
  const blocks = whispers.flatMap((whisper, index) => [
    ...(whisper.game === whispers[index - 1]?.game ? [] : [`Game ${whisper.game}`]),
    renderWhisper(whisper),
  ]);
  const said = whispers.filter(({ topics }) => topics.some((topic) => topic.said)).length;
  return [...blocks, `About something said: ${said} of ${whispers.length}.`].join('\n\n');
}

/** Gives a message as a player reads it. */
export function paragraphsOf(html: string): string[] {
  return withoutDirectionMarks(plainText(html)).split(/\n+/);
}

function renderWhisper(whisper: ListedWhisper): string {
  const { job, round, to, truth, source, delivered, text, topics } = whisper;
  const facts = [truth, source, job && `job ${job}`, !delivered && 'not delivered'];
  return [
    `Round ${round}, to ${to} (${facts.filter(Boolean).join(', ')})`,
    ...topics.map(
      ({ kind, about, said }) => `  ${kind}: ${about.join(', ')}${said ? ' (said)' : ''}`,
    ),
    ...paragraphsOf(text).map((paragraph) => `  > ${paragraph}`),
  ]
    .map(printable)
    .join('\n');
}
