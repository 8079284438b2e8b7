import { UserError } from '@golare/runtime';
import { JSONParser } from '@streamparser/json';
import { refusal } from './refusal.ts';

export type Fields = Record<string, unknown>;

export interface JsonVisitor {
  /** Gets each item of a `messages` list as soon as it is whole, and returns what to keep of it. */
  slimMessage(item: unknown, line: number): unknown;
  /** Gets each top-level value. A top-level list gives its items one by one. */
  onValue(value: unknown, line: number): void;
  onProgress(share: number): void;
}

const NEWLINE = 0x0a;
/** An export on a single line is fed in pieces, so that progress still moves. */
const MAX_PIECE = 65_536;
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
  /** The line on which the unfinished top-level value began. */
  openSince: number | undefined;
  /** Whether the file has shown itself to hold one value a line. */
  inRows: boolean;
}

function createParser(visitor: JsonVisitor, position: Position): JSONParser {
  const parser = new JSONParser({ separator: '' });
  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length === 0) {
      if (!Array.isArray(value)) visitor.onValue(value, position.line);
      position.openSince = undefined;
      position.inRows = true;
    } else if (Array.isArray(parent) && typeof key === 'number') {
      const items: unknown[] = parent;
      if (stack.length === 1) items[key] = visitor.onValue(value, position.line);
      else if (keyOf(stack.at(-1)?.key) === 'messages')
        items[key] = visitor.slimMessage(value, position.line);
    }
  };
  return parser;
}

function feed(
  parser: JSONParser,
  bytes: Buffer,
  position: Position,
  onProgress: JsonVisitor['onProgress'],
): void {
  for (let start = 0; start < bytes.length; ) {
    const ahead = bytes.subarray(start, start + MAX_PIECE);
    const lineEnd = ahead.indexOf(NEWLINE) + 1;
    const piece = lineEnd > 0 ? ahead.subarray(0, lineEnd) : ahead;
    if (position.openSince === undefined && piece.some((byte) => !BLANK.has(byte))) {
      position.openSince = position.line;
      // An indented export opens with a lone bracket; a row has its text on the same line.
      position.inRows ||= lineEnd > 0 && piece.includes('"text"');
    }
    parser.write(piece);
    start += piece.length;
    if (lineEnd > 0 && start < bytes.length) position.line++;
    if (lineEnd === 0 || position.line % 256 === 0) onProgress(start / bytes.length);
  }
}

/** Walks one JSON value or many, so that an export and JSON Lines need not be told apart first. */
export function visitJson(bytes: Buffer, visitor: JsonVisitor): void {
  const position: Position = { line: 1, openSince: undefined, inRows: false };
  const parser = createParser(visitor, position);
  try {
    feed(parser, bytes, position, visitor.onProgress);
  } catch (error) {
    if (error instanceof UserError) throw error;
    // A row that was never closed only fails on the next line.
    const line = (position.inRows && position.openSince) || position.line;
    throw refusal(
      `Line ${line} is not valid JSON. Give a Telegram result.json, or one JSON object a line.`,
    );
  }
  try {
    parser.end();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw refusal(
      `The file is cut off: its JSON ends unfinished on line ${position.line}. Export or copy it again.`,
    );
  }
}
