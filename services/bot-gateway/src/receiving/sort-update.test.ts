import { expect, test } from '@jest/globals';
import { FloodGate } from './flood-gate.ts';
import { sortUpdate } from './sort-update.ts';

const SARA = { id: 1, is_bot: false, first_name: 'Sara', last_name: 'Berg' };
const ALI = { id: 2, is_bot: false, first_name: 'Ali' };
const GROUP = { id: -1, type: 'supergroup' };

function sort(fields, { floodGate = new FloodGate(), now = 0 } = {}) {
  const message = { message_id: 1, date: 1, chat: GROUP, from: SARA, ...fields };
  return sortUpdate({ update_id: 1, message }, { botUsername: 'Golare_bot', floodGate, now });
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
  ['a forward', { text: 'någon annans ord', forward_origin: {} }],
  ['a forwarded command', { text: '/avbryt', forward_origin: {} }],
  ['a bot', { text: 'pip pip', from: { ...ALI, is_bot: true } }],
  ['a channel', { text: 'nyheter', sender_chat: { id: -5, type: 'channel' } }],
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
