import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { SavedChats } from '@golare/fake-telegram';
import type { Language } from '@golare/game';
import { type Clock, reasonOf, type Settings, UserError } from '@golare/runtime';
import type { Store } from '@golare/store';
import type { Sandbox } from '../sandbox.ts';

/** Who plays in the sandbox. */
export interface SandboxChoices {
  readonly players: number;
  readonly lang: Language;
}

/** What a sandbox holds outside its database. */
export interface KeptSandbox {
  readonly choices: SandboxChoices;
  readonly groupId: number;
  /** The sandbox's clock, which may have skipped ahead of the real one. */
  readonly now: number;
  readonly chats: SavedChats;
}

const FILE = 'sandbox-chats.bin';
const SAVE_EVERY_MS = 1000;

/**
 * Gives the folder to keep the sandbox in. The default `DATA_DIR` belongs to a real bot, as does
 * one that is set beside a token, so those get a subfolder.
 */
export function keptFolderOf({ dataDir, given, telegram }: Settings): string {
  const isOwn = existsSync(join(dataDir, FILE)) || (given.has('DATA_DIR') && !telegram);
  return isOwn ? dataDir : join(dataDir, 'sandbox');
}

/** Reads what the last run left, or gives null for a new folder. A real bot's folder is refused. */
export async function loadKeptSandbox(dataDir: string, store: Store): Promise<KeptSandbox | null> {
  const kept = readKept(dataDir);
  if ((await store.jobs.tables()).every(({ chatId }) => chatId === kept?.groupId)) return kept;
  throw new UserError(
    `${dataDir} holds games that are not the sandbox's. Set DATA_DIR to another folder.`,
  );
}

function readKept(dataDir: string): KeptSandbox | null {
  const path = join(dataDir, FILE);
  try {
    return existsSync(path) ? deserialize(readFileSync(path)) : null;
  } catch (error) {
    throw new UserError(
      `Cannot read ${path} (${reasonOf(error)}). Delete ${dataDir} to start anew.`,
    );
  }
}

/** Saves the chats now, and then whenever they have changed. The result stops that, with a last save. */
export function keepSaving(
  dataDir: string,
  { sandbox, choices, clock }: { sandbox: Sandbox; choices: SandboxChoices; clock: Clock },
): () => Promise<void> {
  const path = join(dataDir, FILE);
  let savedAfter: unknown;
  function save(): void {
    const { api, group } = sandbox;
    const kept: KeptSandbox = {
      choices,
      groupId: group.id,
      now: clock.now(),
      chats: api.saveChats(),
    };
    // A kill must not leave half a file.
    writeFileSync(`${path}.new`, serialize(kept));
    renameSync(`${path}.new`, path);
    savedAfter = api.calls.at(-1);
  }
  save();
  // The bot calls Telegram after anything that anybody does, if only to ask for more updates.
  const timer = setInterval(() => savedAfter === sandbox.api.calls.at(-1) || save(), SAVE_EVERY_MS);
  return async () => {
    clearInterval(timer);
    save();
  };
}
