import { describe, expect, test } from '@jest/globals';
import { Api, InputFile } from 'grammy';
import { TELEGRAM_LIMITS } from '../telegram/rate-limits.ts';
import { oneButton, useTestChats } from '../test-chat.fixture.ts';

const openChat = useTestChats();
const PNG = Buffer.from('89504e470d0a1a0a', 'hex');

describe('sending', () => {
  test('HTML arrives as text and entities, and its markup does not count to the size', async () => {
    const { bot, group } = await openChat();
    const sent = await bot.sendMessage(group.id, ` <b>${'a'.repeat(4096)}</b>`, {
      parse_mode: 'HTML',
    });
    expect(sent.entities).toEqual([{ type: 'bold', offset: 0, length: 4096 }]);
    expect(group.messages[0]?.text).toHaveLength(4096);
  });

  test.each([
    ['message is too long', 'a'.repeat(4097), {}],
    ['message text is empty', '<b> </b>', { parse_mode: 'HTML' }],
    ["can't parse entities", 'Lisa <3', { parse_mode: 'HTML' }],
    ['must be encoded in UTF-8', '😀'.slice(0, 1), {}],
    ['BUTTON_DATA_INVALID', 'hi', oneButton('å'.repeat(33))],
    ['message thread not found', 'hi', { message_thread_id: 7 }],
  ])('refuses and records: %s', async (description, text, other) => {
    const { api, bot, group } = await openChat();
    await expect(bot.sendMessage(group.id, text, other)).rejects.toThrow(description);
    expect(api.refusals).toMatchObject([{ method: 'sendMessage', status: 400 }]);
    expect(group.messages).toEqual([]);
  });

  test('a DM needs a start, and no block', async () => {
    const { bot, ali } = await openChat();
    await expect(bot.sendMessage(ali.id, 'hi')).rejects.toThrow("can't initiate conversation");
    ali.tell('/start');
    ali.block();
    await expect(bot.sendMessage(ali.id, 'hi')).rejects.toThrow('blocked by the user');
    ali.unblock();
    await bot.sendMessage(ali.id, 'hi');
    expect(ali.dm.transcript()).toBe('Ali: /start\nGuzman: hi');
    ali.deactivate();
    await expect(bot.sendMessage(ali.id, 'hi')).rejects.toThrow('user is deactivated');
  });

  test('a photo arrives by multipart, with its buttons', async () => {
    const { bot, group } = await openChat();
    const send = (bytes, caption) =>
      bot.sendPhoto(group.id, new InputFile(bytes, 'recap.png'), { caption, ...oneButton() });
    await send(PNG, 'Så gick det');
    expect(group.messages[0]?.photo).toEqual(PNG);
    expect(group.transcript()).toBe('Guzman: [photo]\n  Så gick det\n  [✅ Go]');
    await expect(send(PNG, 'a'.repeat(1025))).rejects.toThrow('caption is too long');
    await expect(send(Buffer.from('text'), '')).rejects.toThrow('IMAGE_PROCESS_FAILED');
  });

  test('a form is read like JSON', async () => {
    const { api, group } = await openChat();
    const body = new URLSearchParams({ chat_id: String(group.id), text: '12' });
    await fetch(`${api.url}/bot${api.token}/sendMessage`, { method: 'POST', body });
    expect(group.transcript()).toBe('Guzman: 12');
  });

  test('a wrong token, chat or command name is refused', async () => {
    const { api, bot } = await openChat();
    await expect(new Api('1:no', { apiRoot: api.url }).getMe()).rejects.toThrow('401');
    await expect(bot.sendMessage(5, 'hi')).rejects.toThrow('chat not found');
    const menu = [{ command: 'hjälp', description: 'Hjälp' }];
    await expect(bot.setMyCommands(menu)).rejects.toThrow('BOT_COMMAND_INVALID');
  });
});

describe('editing', () => {
  test('an edit must change something, and drops buttons that it leaves out', async () => {
    const { bot, group } = await openChat();
    const { message_id: id } = await bot.sendMessage(group.id, 'one', oneButton());
    const same = bot.editMessageText(group.id, id, 'one', oneButton());
    await expect(same).rejects.toThrow('message is not modified');
    await bot.editMessageText(group.id, id, 'two');
    expect(group.messages).toMatchObject([{ text: 'two', buttons: [], edits: 1 }]);
    await bot.deleteMessage(group.id, id);
    await expect(bot.editMessageText(group.id, id, 'x')).rejects.toThrow('to edit not found');
  });

  test('only an admin may pin', async () => {
    const { bot, group } = await openChat();
    const { message_id: id } = await bot.sendMessage(group.id, 'status');
    await bot.pinChatMessage(group.id, id);
    expect(group.pinned).toMatchObject([{ text: 'status' }]);
    group.demoteBot();
    await expect(bot.unpinChatMessage(group.id, id)).rejects.toThrow('not enough rights');
  });
});

describe('rate limits', () => {
  const flood = (seconds) => ({ error_code: 429, parameters: { retry_after: seconds } });

  test('a short burst in one chat passes, and a longer one waits', async () => {
    const { bot, sara, clock } = await openChat({ limits: TELEGRAM_LIMITS });
    for (const text of 'abc') await bot.sendMessage(sara.id, text);
    await expect(bot.editMessageText(sara.id, 1, 'd')).rejects.toMatchObject(flood(3));
    clock.time += 3000;
    await bot.editMessageText(sara.id, 1, 'd');
  });

  test('a group takes 20 a minute, while other chats go on', async () => {
    const { bot, group, sara, clock } = await openChat({ limits: TELEGRAM_LIMITS });
    for (let sent = 0; sent < 20; sent++, clock.time += 1000) await bot.sendMessage(group.id, 'x');
    await expect(bot.sendMessage(group.id, 'x')).rejects.toMatchObject(flood(40));
    await bot.sendMessage(sara.id, 'x');
  });

  test('all chats together take 30 a second', async () => {
    const { api, bot } = await openChat({ limits: TELEGRAM_LIMITS });
    const send = () => bot.sendMessage(api.person('P', { started: true }).id, 'x');
    await Promise.all(Array.from({ length: 30 }, send));
    await expect(send()).rejects.toMatchObject(flood(1));
  });
});

describe('faults', () => {
  test('an injected error hits its own chat, as often as asked, and is no refusal', async () => {
    const { api, bot, group, sara } = await openChat();
    api.inject({ kind: 'error', code: 502, chatId: group.id, times: 2 });
    await bot.sendMessage(sara.id, 'x');
    await expect(bot.sendMessage(group.id, 'a')).rejects.toThrow('502');
    await expect(bot.sendMessage(group.id, 'b')).rejects.toThrow('502');
    await bot.sendMessage(group.id, 'c');
    expect([group.transcript(), api.refusals]).toEqual(['Guzman: c', []]);
  });

  test.each([
    ['drop-before', 0],
    ['drop-after', 1],
  ] as const)('%s cuts the connection and leaves %i messages', async (kind, count) => {
    const { api, bot, group } = await openChat();
    api.inject({ kind });
    await expect(bot.sendMessage(group.id, 'x')).rejects.toThrow('Network request');
    expect(group.messages).toHaveLength(count);
  });

  test('a call without HTTP meets the same rules and faults', async () => {
    const { api, ali, group } = await openChat();
    const send = (chat_id) => api.call('sendMessage', { chat_id, text: 'hej' });
    expect(await send(group.id)).toMatchObject({ ok: true, result: { text: 'hej' } });
    expect(await send(ali.id)).toMatchObject({ ok: false, error_code: 403 });
    api.inject({ kind: 'drop-after' });
    await expect(send(group.id)).rejects.toThrow('connection was cut');
    expect(group.messages).toHaveLength(2);
  });

  test('a call hangs until the fault is lifted', async () => {
    const { api, bot, group } = await openChat();
    const fault = api.inject({ kind: 'hang', method: 'sendMessage' });
    const sending = bot.sendMessage(group.id, 'x');
    await api.waitFor(() => fault.hits === 1);
    expect(group.messages).toEqual([]);
    fault.lift();
    await expect(sending).resolves.toMatchObject({ text: 'x' });
  });
});
