import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import dockerignore from '@balena/dockerignore';
import { run, type ScratchFolders } from './scratch-folders.fixture.ts';

/** A stage of the Dockerfile, with a folder that stands in for its working directory. */
export interface Image {
  readonly folder: string;
  readonly env: Record<string, string>;
  entrypoint: string[];
  user: string;
}

const WORKDIR = '/app';

function instructionsOf(dockerfile: string): string[][] {
  return dockerfile
    .replace(/\\\n/g, '')
    .split('\n')
    .filter((line) => /^[A-Z]/.test(line))
    .map((line) => line.split(/ +/));
}

/** What Docker would send to its builder. */
export function contextOf(clone: string, folder: string): string {
  const rules = readFileSync(join(clone, '.dockerignore'), 'utf8');
  const files = readdirSync(clone, { recursive: true, encoding: 'utf8' });
  for (const file of dockerignore.default().add(rules).filter(files)) {
    if (statSync(join(clone, file)).isFile()) cpSync(join(clone, file), join(folder, file));
  }
  return folder;
}

function copy(sources: string[], target: string): void {
  for (const source of sources) {
    const to = statSync(source).isFile() ? join(target, basename(source)) : target;
    cpSync(source, to, { recursive: true, verbatimSymlinks: true });
  }
}

/** Runs a Dockerfile's own steps on this machine's Node, since no Docker engine is needed for them. */
export async function buildWithoutDocker(
  dockerfile: string,
  { context, scratch }: { context: string; scratch: ScratchFolders },
): Promise<Image> {
  const stages = new Map<string, string>();
  let image!: Image;
  for (const [instruction, ...words] of instructionsOf(dockerfile)) {
    const text = words.join(' ');
    if (instruction === 'FROM') {
      const name = words[2] ?? 'final';
      image = { folder: scratch.folder(`stage-${name}`), env: {}, entrypoint: [], user: 'root' };
      stages.set(name, image.folder);
    } else if (instruction === 'COPY') {
      const stage = /^--from=(\S+)/.exec(text)?.[1];
      const from = stage ? (stages.get(stage) ?? '') : context;
      const sources = words.slice(stage ? 1 : 0, -1).map((path) => path.replace(WORKDIR, ''));
      copy(
        sources.map((path) => join(from, path)),
        join(image.folder, words.at(-1) ?? ''),
      );
    } else if (instruction === 'RUN') {
      // Only root may give files away.
      const prelude = process.getuid?.() === 0 ? '' : 'chown() { :; }; ';
      await run(['sh', '-c', prelude + text], image.folder);
    } else if (instruction === 'ENV') {
      for (const [name = '', value = ''] of words.map((word) => word.split('='))) {
        image.env[name] = value
          .replace(WORKDIR, image.folder)
          .replace('$PATH', process.env.PATH ?? '');
      }
    } else if (instruction === 'ENTRYPOINT') image.entrypoint = JSON.parse(text);
    else if (instruction === 'USER') image.user = text;
    else if (!new RegExp(`^(WORKDIR ${WORKDIR}$|EXPOSE |CMD )`).test(`${instruction} ${text}`)) {
      throw new Error(`Teach this check to run: ${instruction} ${text}`);
    }
  }
  return image;
}
