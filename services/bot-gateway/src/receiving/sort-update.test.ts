import { expect, test } from '@jest/globals';
import { FloodGate } from './flood-gate.ts';
import { sortUpdate } from './sort-update.ts';

const SARA = { id: 1, is_bot: false, first_name: 'Sara', last_name: 'Berg' };
const ALI = { id: 2, is_bot: false, first_name: 'Ali' };
const GROUP = { id: -1, type: 'supergroup' };

const BOT = { id: 9, is_bot: true, first_name: 'Guzman', username: 'Golare_bot' };

function sortAny(update, { floodGate = new FloodGate(), now = 0 } = {}) {
  return sortUpdate({ update_id: 1, ...update }, { botUsername: BOT.username, floodGate, now });
}

function sort(fields, options) {
  const message = { message_id: 1, date: 1, chat: GROUP, from: SARA, ...fields };
  return sortAny({ message }, options);
}

test('a line keeps whom it answers and mentions, and a caption is a line too', () => {
  const caption_entities = [{ type: 'text_mention', offset: 0, length: 3, user: ALI }];
  const { line } = sort({
    caption: 'Ali, kolla',
    caption_entities,
    reply_to_message: { from: ALI },
  });
  expect(line).toMatchObject({ userId: 1, text: 'Ali, kolla', replyTo: 2, mentions: [2] });
});

test('a message in a forum topic does not answer whoever opened the topic', () => {
  const opening = { from: ALI, forum_topic_created: { name: 'Spel' } };
  expect(sort({ text: 'hej alla', reply_to_message: opening }).line.replyTo).toBeNull();
});

test.each([
  ['a short text', { text: 'ok' }],
  ['a sticker', { sticker: {} }],
  ['a voice note', { voice: {} }],
  ['a photo', { photo: [] }],
  ['a forward', { text: 'någon annans ord', forward_origin: {} }],
  ['a forwarded command', { text: '/avbryt', forward_origin: {} }],
])('%s is a time and nothing else', (_, fields) => {
  const sign = { chatId: -1, userId: 1, at: 1999 };
  expect(sort(fields, { now: 60_000 })).toEqual({ kind: 'sign', id: 1, sign });
});

test.each([GROUP, { id: -5, type: 'channel' }])('whoever writes as %j is anonymous', (chat) => {
  const sorted = sort({ text: 'hej alla', from: { ...ALI, is_bot: true }, sender_chat: chat });
  expect(sorted).toEqual({ kind: 'sign', id: 1, sign: { chatId: -1, userId: null, at: 0 } });
});

test.each([
  [{ user: SARA }, 1],
  [{ actor_chat: GROUP }, null],
])('a reaction by %j is a sign of life', (who, userId) => {
  const { sign } = sortAny({ message_reaction: { chat: GROUP, date: 1, ...who } }, { now: 1500 });
  expect(sign).toEqual({ chatId: -1, userId, at: 1500 });
});

test("a line's time lies in Telegram's second, and never in the future", () => {
  const times = [500, 1400, 3_600_000].map((now) => sort({ text: 'hej alla' }, { now }).line.at);
  expect(times).toEqual([500, 1400, 1999]);
});

test.each([
  ['Ali är ren', 'Ali är ren'],
  ['ok', ''],
  ['/avbryt', ''],
])('an edit to %j replaces its line, and is a sign of life when it is made', (text, kept) => {
  const edited_message = { message_id: 7, date: 1, edit_date: 9, chat: GROUP, from: SARA, text };
  expect(sortAny({ edited_message }, { now: 60_000 })).toMatchObject({
    line: { messageKey: '-1/7', text: kept, edited: true, at: 1999 },
    sign: { at: 9999 },
  });
});

test.each([
  [601, 'command'],
  [602, 'line'],
])('a message from second 1 that is edited into a command at second %i is a %s', (at, kind) => {
  const edited = { message_id: 7, date: 1, edit_date: at, chat: GROUP, from: SARA, text: '/Paus' };
  const sorted = sortAny({ edited_message: edited });
  expect([sorted.kind, sorted.line.text]).toEqual([kind, '']);
});

test('any other edit in private is nothing to the bot', () => {
  const chat = { id: 1, type: 'private' };
  const edited_message = { message_id: 7, date: 1, edit_date: 9, chat, from: SARA, text: 'hej du' };
  expect(sortAny({ edited_message })).toEqual({ kind: 'ignored' });
});

test.each([
  [{ text: 'sluta ljuga', reply_to_message: { from: BOT } }, true],
  [{ text: 'hej @golare_BOT', entities: [{ type: 'mention', offset: 4, length: 11 }] }, true],
  [{ text: 'hej @golare_bot2', entities: [{ type: 'mention', offset: 4, length: 12 }] }, false],
  [{ text: 'hej du', entities: [{ type: 'text_mention', offset: 4, length: 2, user: BOT }] }, true],
  [{ text: 'hej alla', reply_to_message: { from: BOT, forum_topic_created: {} } }, false],
  [{ text: 'sluta ljuga', reply_to_message: { from: ALI } }, false],
])('%j is to the bot: %s', (fields, toBot) => {
  expect(sort(fields).line.toBot).toBe(toBot);
});

test.each([
  ['a service message', { delete_chat_photo: true }],
  ['a bot', { text: 'pip pip', from: { ...ALI, is_bot: true } }],
  [
    "a linked channel's post",
    { text: 'nytt', sender_chat: { id: -5 }, is_automatic_forward: true },
  ],
  ['an unknown command', { text: '/väder i morgon' }],
  [
    'a command shown as code',
    { text: '/avbryt', entities: [{ type: 'code', offset: 0, length: 7 }] },
  ],
  ["another bot's command", { text: '/status@other_bot' }],
])('%s is ignored', (_, fields) => {
  expect(sort(fields)).toEqual({ kind: 'ignored' });
});

test.each([
  ['/Hjälp', '/hjalp', GROUP],
  ['/fortsa\u0308tt', '/fortsatt', GROUP],
  ['/NYTTSPEL@golare_bot snabb', '/nyttspel snabb', GROUP],
  ['/glöm', '/glom', { id: 1, type: 'private' }],
])('%s is handled as %s', (typed, text, chat) => {
  const entities = [{ type: 'bot_command', offset: 0, length: text.split(' ')[0].length }];
  expect(sort({ text: typed, chat }).payload.update.message).toMatchObject({ text, entities });
});

test('a stored command holds neither the message it quotes nor a surname', () => {
  const sorted = sort({ text: '/status@golare_bot', reply_to_message: { text: 'privat sak' } });
  expect(sorted.kind).toBe('command');
  expect(JSON.stringify(sorted)).not.toMatch(/privat sak|Berg/);
});

test('a flood is served up to a bound and warned once, and bothers nobody else', () => {
  const floodGate = new FloodGate();
  const flood = Array.from({ length: 100 }, () => sort({ text: '/status' }, { floodGate }));
  expect(flood.filter(({ payload }) => payload && !payload.flooding)).toHaveLength(12);
  expect(flood.filter(({ payload }) => payload?.flooding)).toHaveLength(1);
  expect(sort({ text: '/status', from: ALI }, { floodGate }).kind).toBe('command');
  expect(sort({ text: '/status' }, { floodGate, now: 6000 }).kind).toBe('command');
});
