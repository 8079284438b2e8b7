import { UserError } from '@golare/runtime';
import { JSONParser, TokenType } from '@streamparser/json';
import { inputError } from './input-error.ts';
import { MAX_DEPTH } from './limits.ts';
import { mendedBlocks } from './mend-export.ts';

export type Fields = Record<string, unknown>;

export interface JsonVisitor {
  /** Gets each item of a `messages` list as soon as it is whole, and returns what to keep of it. */
  slimMessage(item: unknown, line: number): unknown;
  /** Gets each top-level value. A top-level list gives its items one by one. */
  onValue(value: unknown, line: number): void;
  onProgress(share: number): void;
}

const NEWLINE = 0x0a;
const BLANK = new Set([0x09, 0x0a, 0x0d, 0x20]);

const keyOf = (key: unknown): string => String(key).trim().toLowerCase();

/** Copies an object with its keys in lower case. Any other value gives undefined. */
export function fieldsOf(value: unknown): Fields | undefined {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined;
  if (Object.keys(value).every((key) => key === keyOf(key))) return value as Fields;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [keyOf(key), field]));
}

interface Position {
  line: number;
  /** Whether that line has ended, so that the next byte begins a new one. */
  isAtLineEnd: boolean;
  /** The line on which the unfinished top-level value began. */
  openSince: number | undefined;
  /** Whether the file has shown itself to hold one value a line. */
  inRows: boolean;
}

function createParser(visitor: JsonVisitor, position: Position): JSONParser {
  const parser = new JSONParser({ separator: '' });
  let depth = 0;
  parser.onToken = ({ token }) => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    else if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (depth <= MAX_DEPTH) return;
    throw inputError(
      `Line ${position.line} nests deeper than the limit of ${MAX_DEPTH} levels. Give a Telegram result.json, or one JSON object a line.`,
    );
  };
  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length === 0) {
      if (!Array.isArray(value)) visitor.onValue(value, position.line);
      position.openSince = undefined;
      position.inRows = true;
    } else if (Array.isArray(parent) && typeof key === 'number') {
      const items: unknown[] = parent;
      if (stack.length === 1) {
        visitor.onValue(value, position.line);
        // The parser keeps a list until it ends, so each item is let go once it has been read.
        items[key] = undefined;
      } else if (keyOf(stack.at(-1)?.key) === 'messages') {
        items[key] = visitor.slimMessage(value, position.line);
      }
    }
  };
  return parser;
}

function feed(parser: JSONParser, bytes: Buffer, position: Position): void {
  for (let start = 0; start < bytes.length; ) {
    if (position.isAtLineEnd) position.line++;
    const ahead = bytes.subarray(start);
    const lineEnd = ahead.indexOf(NEWLINE) + 1;
    const piece = lineEnd > 0 ? ahead.subarray(0, lineEnd) : ahead;
    if (position.openSince === undefined && piece.some((byte) => !BLANK.has(byte))) {
      position.openSince = position.line;
      // An indented export opens with a lone bracket; a row has its text on the same line.
      position.inRows ||= lineEnd > 0 && piece.includes('"text"');
    }
    parser.write(piece);
    start += piece.length;
    position.isAtLineEnd = lineEnd > 0;
  }
}

/** Walks one JSON value or many, so that an export and JSON Lines need not be told apart first. */
export function visitJson(bytes: Buffer, visitor: JsonVisitor): void {
  const position: Position = { line: 1, isAtLineEnd: false, openSince: undefined, inRows: false };
  const parser = createParser(visitor, position);
  try {
    for (const { block, share } of mendedBlocks(bytes)) {
      feed(parser, block, position);
      visitor.onProgress(share);
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    // A row that was never closed only fails on the next line.
    const line = (position.inRows && position.openSince) || position.line;
    throw inputError(
      `Line ${line} is not valid JSON. Give a Telegram result.json, or one JSON object a line.`,
    );
  }
  try {
    parser.end();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw inputError(
      `The file is cut off: its JSON ends unfinished on line ${position.line}. Export or copy it again.`,
    );
  }
}
