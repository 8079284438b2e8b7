// Telegram Desktop writes its JSON by hand, and gets two things wrong.

const BLOCK_BYTES = 1 << 20;
const [NEWLINE, BACKSLASH] = [0x0a, 0x5c];

/** A control character is written as `\x0B`. An escaped backslash is matched to be passed over. */
const HEX_ESCAPE = /\\(?:x([0-9a-fA-F]{2})|\\)/g;
/** A file's name, or the note that it was left out, can stand on its line without quotes. */
const BARE_FILE_NAME =
  /^([ \t]*"(?:document_id|file|file_name|photo|thumbnail)": )(?![\s"[{]|(?:null|true|false|-?[\d.]+(?:e[+-]?\d+)?)[ \t]*(?:[,}]|$))(.+?)(,?)$/gim;

function mend(block: Buffer): Buffer {
  // Latin-1 keeps every byte as it is, also those of a character that the block cuts in two.
  const text = block.toString('latin1');
  const mended = text
    .replace(HEX_ESCAPE, (whole, hex?: string) => (hex ? `\\u00${hex}` : whole))
    .replace(BARE_FILE_NAME, (_, key, name, comma) => key + JSON.stringify(name) + comma);
  return mended === text ? block : Buffer.from(mended, 'latin1');
}

/** Ends a block after a line if it can, and otherwise outside any escape. */
function lengthOfBlock(block: Buffer): number {
  const afterLine = block.lastIndexOf(NEWLINE) + 1;
  if (afterLine > 0) return afterLine;
  const last = block.lastIndexOf(BACKSLASH);
  if (last < block.length - '\\x0'.length) return block.length;
  let run = 1;
  while (block[last - run] === BACKSLASH) run++;
  return run % 2 === 1 ? last : block.length;
}

/** Gives a file block by block as valid JSON, each with the share of the file that it ends at. */
export function* mendedBlocks(bytes: Buffer): Generator<{ block: Buffer; share: number }> {
  for (let start = 0; start < bytes.length; ) {
    const ahead = bytes.subarray(start, start + BLOCK_BYTES);
    const length = start + ahead.length < bytes.length ? lengthOfBlock(ahead) : ahead.length;
    start += length;
    yield { block: mend(ahead.subarray(0, length)), share: start / bytes.length };
  }
}
