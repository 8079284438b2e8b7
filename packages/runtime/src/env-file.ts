import { existsSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';

/** Reads the variables of a `.env` file. A file that does not exist has none. */
export function readEnvFile(path: string): Record<string, string> {
  // This is the web's standard decoding, which also reads the UTF-16 that PowerShell's `>` saves.
  return existsSync(path) ? parse(legacyHookDecode(readFileSync(path), 'utf-8')) : {};
}
