import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Shell } from '../golare-process.fixture.ts';

const CHAT = [
  { from: 'Sara', round: 1, text: 'Ali är golare, jag lovar', label: 'anklagande', target: 'Ali' },
  { from: 'Ali', round: 1, text: 'det var inte jag!', label: 'defensiv' },
  ...[1, 2, 3].flatMap((round) =>
    Array.from({ length: 8 }, (_, line) => ({
      // Nora talks for two rounds and then falls silent, which is an anomaly.
      from: round < 3 && line > 1 ? 'Nora' : ['Sara', 'Ali'][line % 2],
      round,
      text: 'vi får se hur det går',
      label: 'neutral',
    })),
  ),
];

/** The keys under these are data, or stored shapes that have versions of their own. */
const OPAQUE = /^(faults|payload|effects\[\]\.value|\[\]\.effects\[\]\.(stored|replayed))$/;

/** The exit code is left aside, since `doctor` and `faults` print their keys also when they fail. */
async function output(shell: Shell, args: readonly string[]): Promise<string> {
  const { stdout, stderr } = await shell.run(args);
  if (stdout === '') throw new Error(`golare ${args.join(' ')} printed nothing: ${stderr}`);
  return stdout;
}

function entriesUnder(heading: string, help: string): string[] {
  const section = help.split('\n\n').find((part) => part.startsWith(`${heading}:\n`)) ?? '';
  return section.split(/\n {2}(?=\S)/).slice(1);
}

/** What a command takes, as in `jobs`, `argument 1`, `--lang VALUE` and `--lang=sv`. */
export async function readHelp(shell: Shell, command: readonly string[]): Promise<string[]> {
  const help = await output(shell, [...command, '--help']);
  const subcommands = entriesUnder('Commands', help)
    .map((entry) => entry.split(/[\s|]/)[0] ?? '')
    .filter((name) => name !== 'help');
  const usage = help.split('\n')[0]?.match(/<.+?>|\[(?!options|command).+?\]/g) ?? [];
  const positions = usage.map(
    (word, index) => `argument ${index + 1}${word.includes('...') ? ', repeated' : ''}`,
  );
  const flags = entriesUnder('Options', help).flatMap((entry) => {
    const [term = ''] = entry.split(/\s{2,}/);
    const choices = /choices:(.*?)(?:default:|\))/s.exec(entry)?.[1]?.match(/(?<=")[\w-]+(?=")/g);
    return (term.match(/(?<=^| )--?[\w-]+/g) ?? []).flatMap((flag) => [
      term.includes('<') ? `${flag} VALUE` : flag,
      ...(choices ?? []).map((choice) => `${flag}=${choice}`),
    ]);
  });
  return [...subcommands, ...positions, ...flags];
}

function keyPaths(value: unknown, path = ''): string[] {
  if (typeof value !== 'object' || value === null || OPAQUE.test(path)) return [];
  if (Array.isArray(value)) return value.flatMap((item) => keyPaths(item, `${path}[]`));
  return Object.entries(value).flatMap(([key, inner]) => {
    const innerPath = path ? `${path}.${key}` : key;
    return [innerPath, ...keyPaths(inner, innerPath)];
  });
}

/** Runs a command line, and gives the path of each key that it prints, as in `players[].name`. */
export async function readJsonKeys(shell: Shell, line: string): Promise<string[]> {
  const rows = CHAT.map((row) => JSON.stringify(row));
  writeFileSync(join(shell.folder, 'chat.jsonl'), rows.join('\n'));
  return [...new Set(keyPaths(JSON.parse(await output(shell, line.split(' ')))))].sort();
}

/** The status and media type that a route such as `GET /healthz` answers with. */
export async function readRoute(url: string, route: string): Promise<string> {
  const [method, path] = route.split(' ');
  const emptyJson = { body: '{}', headers: { 'content-type': 'application/json' } };
  const response = await fetch(`${url}${path}`, { method, ...(method === 'POST' && emptyJson) });
  await response.body?.cancel();
  return `${response.status} ${response.headers.get('content-type')?.split(';')[0]}`;
}

/** The name and type of each of Golare's own metrics. */
export async function readMetrics(url: string): Promise<string[]> {
  const text = await (await fetch(`${url}/metrics`)).text();
  return text.match(/(?<=^# TYPE )golare_.*/gm) ?? [];
}
