import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import manifest from '../../../../package.json' with { type: 'json' };
import { applyMigrations, hashMigrations } from '../migrations.ts';

/** A database that is slow to make, and is therefore kept as a file. */
interface Image {
  readonly kind: 'empty' | 'migrated';
  /** Changes whenever `make` would give another database. */
  readonly version: string;
  make(): Promise<PGlite>;
}

const CACHE = new URL('../../../../node_modules/.cache/golare/images/', import.meta.url);
const PGLITE_VERSION = manifest.dependencies['@electric-sql/pglite'];

/** A new database, in a folder or in memory. `initdb` takes seconds, so what it made is kept. */
export function createEmptyPglite(options: PGliteOptions): Promise<PGlite> {
  const make = (): Promise<PGlite> => PGlite.create(options);
  return openImage({ kind: 'empty', version: PGLITE_VERSION, make }, options);
}

/** A new database in memory that has every migration. It is kept until one of them changes. */
export async function createMigratedPglite(
  options: Omit<PGliteOptions, 'dataDir'>,
): Promise<PGlite> {
  async function make(): Promise<PGlite> {
    const db = await createEmptyPglite(options);
    try {
      await applyMigrations(db);
      // Without it, each copy would replay the migrations from the log.
      await db.exec('checkpoint');
      return db;
    } catch (error) {
      await db.close();
      throw error;
    }
  }
  const version = `${PGLITE_VERSION}-${await hashMigrations()}`;
  return openImage({ kind: 'migrated', version, make }, options);
}

function fileNameOf({ kind, version }: Image): string {
  return `${kind}-${version}.tar`;
}

async function openImage(image: Image, options: PGliteOptions): Promise<PGlite> {
  const kept = await readFile(new URL(fileNameOf(image), CACHE)).catch(() => null);
  if (kept) return PGlite.create({ ...options, loadDataDir: new Blob([kept]) });
  const db = await image.make();
  // An installation that may not be written to only starts more slowly.
  await keepImage(image, db).catch(() => undefined);
  return db;
}

/** Keeps the database in place of the image's other versions. */
async function keepImage(image: Image, db: PGlite): Promise<void> {
  await mkdir(CACHE, { recursive: true });
  const name = fileNameOf(image);
  const dump = await db.dumpDataDir('none');
  const draft = new URL(randomUUID(), CACHE);
  try {
    await writeFile(draft, new Uint8Array(await dump.arrayBuffer()), { flush: true });
    await rename(draft, new URL(name, CACHE));
  } finally {
    await rm(draft, { force: true });
  }
  const isOutdated = (file: string): boolean => file.startsWith(image.kind) && file !== name;
  for (const file of (await readdir(CACHE)).filter(isOutdated)) await rm(new URL(file, CACHE));
}
