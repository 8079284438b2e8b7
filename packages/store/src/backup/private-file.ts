import { randomBytes } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { reasonOf, UserError } from '@golare/runtime';

function checkVacant(file: string, replace: boolean): void {
  const existing = lstatSync(file, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) {
    throw new UserError(`${file} is not a regular file. Give the name of a file to write.`);
  }
  if (existing && !replace) {
    throw new UserError(
      `${file} already exists. Choose another name, or add --force to replace it.`,
    );
  }
}

/** Writes a file that only its owner can read. It appears whole or not at all. */
export async function writePrivateFile(
  file: string,
  pieces: AsyncIterable<string>,
  { replace }: { replace: boolean },
): Promise<void> {
  const partial = `${file}.${randomBytes(4).toString('hex')}.partial`;
  try {
    checkVacant(file, replace);
    const handle = await open(partial, 'wx', 0o600);
    try {
      await writeFile(handle, pieces);
      await handle.sync();
      await handle.close();
      checkVacant(file, replace);
      await rename(partial, file);
    } finally {
      await handle.close();
      await rm(partial, { force: true });
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `Cannot write ${file} (${reasonOf(error)}). Choose a folder that exists, that you may write to and that has room.`,
    );
  }
}
