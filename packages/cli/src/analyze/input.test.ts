import { truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '@golare/runtime';
import { describe, expect, test } from '@jest/globals';
import { analysed, jsonLines, printed, withFile } from './files.fixture.ts';
import { runAnalyze } from './run.ts';

const ROWS = jsonLines([
  { from: 'Åsa', text: 'Ali är en råtta', round: 1 },
  { from: 'Ali', text: 'det var inte jag', round: 2 },
]);

const sent = (id, from, text, more) => ({
  id,
  type: 'message',
  date: '2025-03-01T23:30:00',
  from: ['Sara Ek', 'Ali', 'Sara Ek'][from],
  from_id: `user${from}`,
  text,
  ...more,
});
const GROUP = {
  name: 'Ligan',
  id: 7,
  messages: [
    { id: 1, type: 'service', actor: 'Ali', action: 'create_group', text: '' },
    sent(2, 0, '', { photo: 'photo.jpg' }),
    sent(3, 1, 'du ljuger', { reply_to_message_id: 2 }),
    sent(4, 1, [
      { type: 'mention_name', text: 'Sara', user_id: 2 },
      ' är ',
      { type: 'bold', text: 'golare' },
    ]),
    sent(5, 2, '/status@golare_bot'),
    sent(6, 2, 'vi ses imorgon', { forwarded_from: null }),
    sent(7, 0, 'god natt'),
  ],
};
const EXPORT = JSON.stringify(GROUP, null, 1);
const account = (...list) => JSON.stringify({ about: '', chats: { list } });

const capitalKeys = (text) => text.replace(/"\w+":/g, (key) => key.toUpperCase());
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe.each([
  ['JSON Lines', ROWS],
  ['an export', EXPORT],
])('%s reads the same', (_, clean) => {
  test.each([
    ['with a BOM', `\uFEFF${clean}`],
    ['with CRLF and blank lines', `\r\n${clean.replaceAll('\n', '\r\n \r\n')}`],
    ['as UTF-16', utf16(`\uFEFF${clean}`)],
    ['as big-endian UTF-16', utf16(`\uFEFF${clean}`).swap16()],
    ['as UTF-16 with no BOM', utf16(clean)],
    ['as Windows-1252', Buffer.from(clean, 'latin1')],
    ['decomposed', clean.normalize('NFD')],
    ['with keys in capitals', capitalKeys(clean)],
  ])('%s', async (_, saved) => {
    expect(await analysed(saved)).toEqual(await analysed(clean));
  });
});

test('one damaged byte does not turn the rest of a UTF-8 file into Windows-1252', async () => {
  const damaged = Buffer.from(ROWS);
  damaged[damaged.indexOf('jag')] = 0xff;
  expect((await analysed(damaged)).messages[0]).toEqual((await analysed(ROWS)).messages[0]);
});

test('rows in one JSON list read as JSON Lines do', async () => {
  expect(await analysed(`[${ROWS.trim().replace('\n', ',')}]`)).toEqual(await analysed(ROWS));
});

describe('a Telegram export', () => {
  test('gives replies and mentions their targets, and keeps two Saras apart', async () => {
    const { messages, players } = await analysed(EXPORT);
    expect(messages.map(({ id, target }) => [id, target])).toEqual([
      [3, 'Sara Ek (2)'],
      [4, 'Sara Ek'],
      [5, null],
      [6, null],
      [7, null],
    ]);
    expect(players.find(({ name }) => name === 'Sara Ek').note).toBe('inaktiv');
  });

  test('reads the same in the old layout, with bare ids inside an account', async () => {
    const old = account(GROUP).replace(/"user(\d)"/g, '$1');
    expect(await analysed(old)).toEqual(await analysed(EXPORT));
  });

  test.each(['\n', '\r\n'])('reads as Desktop miswrites it, with %j between lines', async (end) => {
    const emoji = { type: 'custom_emoji', text: '🐀', document_id: 'stickers/råtta (2).webp' };
    const messages = [
      sent(1, 0, 'du\vljuger'),
      sent(2, 1, ['Sara är golare ', emoji], { file: '(File not included.)', width: 512 }),
    ];
    const valid = JSON.stringify({ messages }, null, 1);
    const written = valid
      .replace('\\u000b', '\\x0B')
      .replace(/"(stickers.*webp|\(File.*\))"/g, '$1')
      .replaceAll('\n', end);
    expect(written).toMatch(/\\x0B.*": stickers.*": \(File/s);
    expect(await analysed(written)).toEqual(await analysed(valid));
  });

  test.each(['ligan', '7'])('is chosen with --chat %s', async (chat) => {
    const several = account({ name: 'Jobbet', id: 8, messages: [sent(1, 0, 'hej hej')] }, GROUP);
    expect(await analysed(several, { chat })).toEqual(await analysed(EXPORT));
  });

  test('seats a sender by first name, and counts days by the exporter’s clock', async () => {
    const late = sent(9, 0, 'god natt', {
      date: '2025-03-02T00:10:00',
      date_unixtime: '1740870600',
    });
    const file = JSON.stringify({ messages: [sent(8, 0, 'hej hej'), late] });
    expect(await printed(file, { players: 'Sara' })).toMatch(/2 messages in 2 rounds.*\nSara +2 /s);
  });
});

test.each([
  ['<!DOCTYPE html>\n<html>', {}, /is HTML.*Machine-readable JSON/],
  ['PK\u0003\u0004', {}, /compressed archive/],
  ['', {}, /holds no messages/],
  [EXPORT.split('\n').slice(0, 20).join('\n'), {}, /cut off.*line 20/],
  [ROWS.slice(0, -9), {}, /cut off.*line 2/],
  [EXPORT.replace('"id": 7', '"id": seven'), {}, /^Line 3 is not valid JSON/],
  [`{"text": "öppen"\n${ROWS}`, {}, /^Line 1 is not valid JSON/],
  [`${ROWS}\n{"text": "öppen"\n${ROWS}`, {}, /^Line 4 is not valid JSON/],
  [`${ROWS}${'{"a":'.repeat(101)}`, {}, /^Line 3 nests deeper than the limit of 100 levels/],
  [`${ROWS}"hej"\n`, {}, /^Line 3 holds "hej"/],
  [`${ROWS}{"text": "hej", "round": "två"}`, {}, /^Line 3: round is "två"/],
  [`${ROWS}{"text": "hej", "t": 1e30}`, {}, /^Line 3: t is/],
  [`${ROWS}{"text": {}}`, {}, /^Line 3: text is/],
  ['{"text": "hej", "label": "\\u001B[2J"}', {}, /^Line 1: label is " \[2J".*anklagande/],
  [EXPORT.replace('2025-03-01T23:30:00', 'igår'), {}, /date is "igår"/],
  [
    account(GROUP, { name: 'Job\nbet', id: 8 }),
    {},
    /several chats.*--chat.*"Ligan" \(id 7\), "Job bet" \(id 8\)/,
  ],
  [account(GROUP, { ...GROUP, id: 8 }), { chat: 'Ligan' }, /Several chats have that name/],
  [EXPORT, { chat: 'Aina' }, /No chat is called "Aina".*"Ligan"/],
  [ROWS, { chat: 'Ligan' }, /Leave out --chat/],
  [ROWS, { players: 'Ali,=@x' }, /--players has "=@x"/],
  [
    jsonLines(Array.from({ length: 2001 }, (_, from) => ({ from, text: 'hej' }))),
    {},
    /limit is 2000/,
  ],
])('bad input %# gets one line that names the cause', async (content, options, cause) => {
  const error = await printed(content, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(cause);
  expect(error.message).not.toMatch(/\p{Cc}/u);
});

test('60 MB of opening brackets are refused for their depth', async () => {
  await expect(printed(Buffer.alloc(60 * 2 ** 20, '['))).rejects.toThrow('limit of 100 levels');
});

test('a missing file, a folder and a file past the limit are refused', () =>
  withFile('', async (path) => {
    const run = (file) => runAnalyze(file, { lang: 'sv' });
    await expect(run(`${path}.json`)).rejects.toThrow('There is no file');
    await expect(run(dirname(path))).rejects.toThrow('is a folder');
    truncateSync(path, 256 * 2 ** 20 + 1);
    await expect(run(path)).rejects.toThrow('is 257 MB, and the limit is 256 MB');
  }));
