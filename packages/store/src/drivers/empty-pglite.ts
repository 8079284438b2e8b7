import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import manifest from '../../../../package.json' with { type: 'json' };

const CACHE = new URL('../../../../node_modules/.cache/golare/', import.meta.url);
const IMAGE = new URL(`pglite-${manifest.dependencies['@electric-sql/pglite']}.tar`, CACHE);

/** A new database, in a folder or in memory. `initdb` takes seconds, so what it made is kept. */
export async function createEmptyPglite(options: PGliteOptions): Promise<PGlite> {
  const image = await readFile(IMAGE).catch(() => null);
  if (image) return PGlite.create({ ...options, loadDataDir: new Blob([image]) });
  const db = await PGlite.create(options);
  // An installation that may not be written to only starts more slowly.
  await keepImage(db).catch(() => undefined);
  return db;
}

async function keepImage(db: PGlite): Promise<void> {
  await mkdir(CACHE, { recursive: true });
  const image = await db.dumpDataDir('none');
  const draft = new URL(randomUUID(), CACHE);
  try {
    await writeFile(draft, new Uint8Array(await image.arrayBuffer()), { flush: true });
    await rename(draft, IMAGE);
  } finally {
    await rm(draft, { force: true });
  }
}
