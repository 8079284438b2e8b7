import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export type Program =
  | 'redis-server'
  | 'postgres'
  | 'chromium'
  | 'docker-compose'
  | 'prlimit'
  | 'openssl'
  | 'prometheus'
  | 'promtool';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** Debian keeps Postgres's server programs off the PATH, in a folder for each version. */
function searchPath(): string[] {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const debian = versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')).reverse();
  return [...(process.env.PATH ?? '').split(delimiter), ...debian];
}

export function findProgram(name: Program): string | null {
  return (
    searchPath()
      .map((folder) => join(folder, name))
      .find((path) => existsSync(path)) ?? null
  );
}

export function requireProgram(name: Program): string {
  const path = findProgram(name);
  if (!path) throw new Error(`${name} is not installed. Install it, or add its folder to PATH.`);
  return path;
}
