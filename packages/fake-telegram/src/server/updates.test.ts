import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { oneButton, useTestChats } from '../test-chat.fixture.ts';

const openChat = useTestChats();
const texts = (updates) => updates.map((update) => update.message?.text);

test('an update comes again until a higher offset confirms it', async () => {
  const { api, bot, sara, group } = await openChat({ firstUpdateId: 10 });
  for (const text of 'abc') sara.say(group, text);
  expect(texts(await bot.getUpdates({ limit: 2 }))).toEqual(['a', 'b']);
  expect(texts(await bot.getUpdates({ offset: 11 }))).toEqual(['b', 'c']);
  expect(api.updates.size).toBe(2);
});

test('20,000 queued updates from 10,000 chats each come once, in order', async () => {
  const { api, bot, sara } = await openChat({ firstUpdateId: 1 });
  const groups = Array.from({ length: 10_000 }, () => api.group({ members: [sara] }));
  const said = [...groups, ...groups].map((group) => sara.say(group, 'hej').chatId);
  const heard = [];
  while (api.updates.size > 0) {
    const updates = await bot.getUpdates({ offset: heard.length + 1 });
    heard.push(...updates.map(({ message }) => message.chat.id));
  }
  expect(new Set(heard).size).toBe(10_000);
  expect(heard).toEqual(said);
});

test('ids may restart below the offset', async () => {
  const { api, bot, sara, group } = await openChat({ firstUpdateId: 900 });
  api.updates.restartIds(5);
  sara.say(group, 'a');
  expect(await bot.getUpdates({ offset: 900 })).toMatchObject([{ update_id: 5 }]);
});

test('a second poller ends the first with 409, and wakes on an update', async () => {
  const { api, bot, sara, group } = await openChat();
  const first = bot.getUpdates({ timeout: 30 });
  await api.waitFor(() => api.calls.length === 1);
  const second = bot.getUpdates({ timeout: 30 });
  await expect(first).rejects.toThrow('terminated by other getUpdates request');
  sara.say(group, 'a');
  expect(texts(await second)).toEqual(['a']);
});

test('a poller that hangs up as it asks again is refused nothing', async () => {
  const { api } = await openChat();
  const hangUp = new AbortController();
  const poll = { offset: 0, limit: 100, timeoutMs: 30_000, signal: hangUp.signal };
  const first = api.updates.poll(poll);
  await api.call('getUpdates', { timeout: 0 });
  hangUp.abort();
  expect(await first).toEqual([]);
});

test('a tap is too old to answer after 15 seconds, and gone after 150', async () => {
  const { bot, sara, group, clock } = await openChat();
  await bot.sendMessage(group.id, 'pick', oneButton());
  void sara.press(group.messages[0], 'Go');
  sara.say(group, 'a');
  const [{ callback_query: tap }] = await bot.getUpdates();
  clock.time += 16_000;
  await expect(bot.answerCallbackQuery(tap.id)).rejects.toThrow('query is too old');
  clock.time += 135_000;
  expect(texts(await bot.getUpdates())).toEqual(['a']);
});

test('chat_member comes only when it is asked for', async () => {
  const { bot, ali, group, drain } = await openChat();
  group.leave(ali);
  expect(await drain()).toMatchObject([{ message: { left_chat_member: { id: ali.id } } }]);
  await bot.getUpdates({ allowed_updates: ['chat_member'] });
  group.add(ali);
  expect(await drain()).toMatchObject([{ chat_member: { new_chat_member: { status: 'member' } } }]);
});

test('a webhook gets the secret, and an update again until it answers 2xx', async () => {
  const { api, bot, sara, group } = await openChat();
  const seen = [];
  const hook = createServer(async (request, response) => {
    const { message } = await json(request);
    seen.push(`${request.headers['x-telegram-bot-api-secret-token']} ${message.text}`);
    response.writeHead(seen.length === 1 ? 500 : 200, { connection: 'close' }).end();
  });
  await once(hook.listen(0, '127.0.0.1'), 'listening');
  await bot.setWebhook(`http://127.0.0.1:${hook.address().port}/`, { secret_token: 'shh' });
  sara.say(group, 'a');
  sara.say(group, 'b');
  await api.waitFor(() => api.updates.size === 0).finally(() => hook.close());
  expect(seen).toEqual(['shh a', 'shh a', 'shh b']);
  await expect(bot.getUpdates()).rejects.toThrow('while webhook is active');
  await bot.deleteWebhook();
  expect(await bot.getWebhookInfo()).toMatchObject({ url: '', pending_update_count: 0 });
});
