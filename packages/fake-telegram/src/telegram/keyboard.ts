import type { InlineKeyboardMarkup } from '@grammyjs/types';
import { z } from 'zod';
import { badRequest } from './api-error.ts';
import { assertWellFormed } from './format-text.ts';

const MAX_DATA_BYTES = 64;
const MAX_BUTTONS = 100;
const MAX_IN_ROW = 8;

const buttonSchema = z.object({
  text: z.string().min(1),
  style: z.enum(['primary', 'success', 'danger']).optional(),
  callback_data: z.string().optional(),
  url: z.string().optional(),
});
export const markupSchema = z.object({
  inline_keyboard: z.array(z.array(buttonSchema)).default([]),
});

export type InlineButton = z.infer<typeof buttonSchema>;
export type InlineKeyboard = readonly (readonly InlineButton[])[];

export function checkedKeyboard(markup: z.infer<typeof markupSchema> | undefined): InlineKeyboard {
  const rows = (markup?.inline_keyboard ?? []).filter((row) => row.length > 0);
  if (rows.flat().length > MAX_BUTTONS || rows.some((row) => row.length > MAX_IN_ROW)) {
    throw badRequest('reply markup is too long');
  }
  rows.flat().forEach(checkButton);
  return rows;
}

export function toMarkup(keyboard: InlineKeyboard): InlineKeyboardMarkup {
  // `checkedKeyboard` has made sure that each button has data or a link.
  return { inline_keyboard: keyboard } as InlineKeyboardMarkup;
}

function checkButton({ text, callback_data: data, url }: InlineButton): void {
  assertWellFormed(text);
  if (url !== undefined) {
    if (!/^(https?|tg):\/\/\S+$/.test(url)) throw badRequest('BUTTON_URL_INVALID');
    return;
  }
  if (data === undefined) throw badRequest('text buttons are unallowed in the inline keyboard');
  assertWellFormed(data);
  if (data === '' || Buffer.byteLength(data) > MAX_DATA_BYTES) {
    throw badRequest('BUTTON_DATA_INVALID');
  }
}
