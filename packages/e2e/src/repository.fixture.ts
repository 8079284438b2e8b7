import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url));

/** Reads a file by its path from the root. */
export function readSource(path: string): string {
  return readFileSync(join(ROOT, path), 'utf8');
}

/** The folder of each package and service, as in `packages/game`. */
export function workspacePlaces(): string[] {
  return ['packages', 'services'].flatMap((top) =>
    readdirSync(join(ROOT, top)).map((name) => `${top}/${name}`),
  );
}

/** The TypeScript files of one of those places, tests included. */
export function sourcesOf(place: string): string[] {
  return readdirSync(join(ROOT, place, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `${place}/src/${name}`);
}
