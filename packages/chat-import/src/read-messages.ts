import { inputError, quoted } from './input-error.ts';
import { readRow } from './json-lines.ts';
import { fieldsOf, visitJson } from './json-values.ts';
import { MAX_MESSAGES } from './limits.ts';
import { type ImportedMessage, withRepliesLinked } from './message.ts';
import {
  chatsIn,
  chooseChat,
  type ExportedChat,
  messagesOf,
  readExportedMessage,
} from './telegram-export.ts';

/** Reads every message with text, in file order, from a Telegram export or from JSON Lines. */
export function readMessages(
  bytes: Buffer,
  chat: string | undefined,
  onProgress: (share: number) => void,
): ImportedMessage[] {
  const rows: ImportedMessage[] = [];
  const exports: ExportedChat[][] = [];
  let exported = 0;
  let rowsWithText = 0;
  visitJson(bytes, {
    onProgress,
    slimMessage: (item, line) => readExportedMessage(item, line, checkedCount(++exported)),
    onValue(value, line) {
      const fields = fieldsOf(value);
      if (!fields) {
        throw inputError(
          `Line ${line} holds ${quoted(value)}, but must be an object such as {"text": "hej"}.`,
        );
      }
      const chats = chatsIn(fields);
      const row = chats ? undefined : readRow(fields, line, rowsWithText + 1);
      if (chats) exports.push(chats);
      if (row) checkedCount(rows.push(row));
      if (row?.text) rowsWithText++;
    },
  });
  if (exports.length > 0 && rowsWithText > 0) {
    throw inputError(
      'The file mixes a Telegram export with JSON Lines. Put each in a file of its own.',
    );
  }
  if (exports.length > 0) return messagesOf(chooseChat(exports.flat(), chat));
  if (rowsWithText === 0) {
    throw inputError(
      'The file holds no messages. Give a Telegram result.json, or JSON Lines with a "text" key.',
    );
  }
  if (chat !== undefined) {
    throw inputError('JSON Lines hold no chats to choose from. Leave out --chat.');
  }
  return withRepliesLinked(rows);
}

function checkedCount(count: number): number {
  if (count <= MAX_MESSAGES) return count;
  throw inputError(
    `The file holds more than ${MAX_MESSAGES.toLocaleString('en')} messages. Give a shorter period.`,
  );
}
