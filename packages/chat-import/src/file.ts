import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { reasonOf, UserError } from '@golare/runtime';
import { inputError } from './input-error.ts';
import { MAX_FILE_MB } from './limits.ts';

/** The first two bytes of a zip file and of a gzip file, in hex. */
const ARCHIVE_SIGNATURES = ['504b', '1f8b'];
const UTF8_BOM = Buffer.from('\uFEFF');
const UTF8_PAIR = /[\xC2-\xF4][\x80-\xBF]/;
const AS_JSON = 'In Telegram Desktop, export the chat with the format "Machine-readable JSON".';

function checkSize(bytes: number): void {
  if (bytes <= MAX_FILE_MB * 2 ** 20) return;
  const size = Math.ceil(bytes / 2 ** 20);
  throw inputError(
    `The file is ${size} MB, and the limit is ${MAX_FILE_MB} MB. Export one chat, or a shorter period.`,
  );
}

async function readBytes(path: string): Promise<Buffer> {
  try {
    const found = await stat(path);
    if (found.isDirectory())
      throw inputError(`${path} is a folder. Name the result.json inside it.`);
    if (found.isCharacterDevice()) throw inputError(`${path} is a device. Name a file.`);
    checkSize(found.size);
    const bytes = await readFile(path);
    // The size is checked again, since a pipe has none until it is read.
    checkSize(bytes.length);
    return bytes;
  } catch (error) {
    if (error instanceof UserError) throw error;
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw inputError(
      missing
        ? `There is no file ${path}. Check the path.`
        : `Cannot read ${path}: ${reasonOf(error)}`,
    );
  }
}

/**
 * Names the file's encoding. JSON starts with an ASCII character, so UTF-16 shows even without a
 * byte order mark. No library opens every such file: the web's standard sniffers (`encoding-sniffer`,
 * `html-encoding-sniffer`) need a mark or a label, and the statistical ones (`chardet`, `jschardet`,
 * `detect-file-encoding-and-language`) miss unmarked UTF-16 or misread a damaged UTF-8 file.
 */
function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  // One damaged byte does not make the rest of a UTF-8 file Windows text.
  return isUtf8(bytes) || UTF8_PAIR.test(bytes.toString('latin1')) ? 'utf-8' : 'windows-1252';
}

function toUtf8(bytes: Buffer): Buffer {
  const encoding = encodingOf(bytes);
  if (encoding === 'utf-8' && isUtf8(bytes)) {
    return bytes.subarray(0, UTF8_BOM.length).equals(UTF8_BOM)
      ? bytes.subarray(UTF8_BOM.length)
      : bytes;
  }
  // Decoding as a stream avoids a shortcut in Node 20 that takes Windows-1252 for Latin-1.
  return Buffer.from(new TextDecoder(encoding).decode(bytes, { stream: true }));
}

/** Reads the file as UTF-8, however it was saved. An archive or an HTML export is refused. */
export async function readAsUtf8(path: string): Promise<Buffer> {
  const raw = await readBytes(path);
  if (ARCHIVE_SIGNATURES.includes(raw.toString('hex', 0, 2))) {
    throw inputError(
      `${path} is a compressed archive. Unpack it, and name the result.json inside.`,
    );
  }
  const bytes = toUtf8(raw);
  if (bytes.toString('utf8', 0, 1024).trimStart().startsWith('<')) {
    throw inputError(`${path} is HTML, not JSON. ${AS_JSON}`);
  }
  return bytes;
}
