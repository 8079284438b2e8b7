import { expect, test } from '@jest/globals';
import { oneButton, useTestChats } from '../test-chat.fixture.ts';

const openChat = useTestChats();

test('a tap gets its answer, whose link starts the bot', async () => {
  const { api, bot, ali, group, drain } = await openChat();
  await bot.sendMessage(group.id, 'lobby', oneButton('join'));
  const answer = ali.tap(await group.waitForButton('Go'), 'Go');
  const [{ callback_query: tap }] = await drain();
  expect(tap).toMatchObject({ data: 'join', from: { id: ali.id } });
  await expect(bot.answerCallbackQuery(tap.id, { url: 'https://t.me/other_bot' })).rejects.toThrow(
    'URL_INVALID',
  );
  await bot.answerCallbackQuery(tap.id, { url: `https://t.me/${api.bot.username}?start=j_1` });
  ali.follow((await answer).url);
  expect(await drain()).toMatchObject([
    { message: { text: '/start j_1', entities: [{ type: 'bot_command', offset: 0, length: 6 }] } },
  ]);
});

test('mentions, captions, stickers and forwards reach the bot in their own fields', async () => {
  const { sara, ali, group, drain } = await openChat();
  ali.say(group, '😀 @saraaa');
  sara.say(group, 'du, Ali', { mentions: [ali], photo: true, forwardedFrom: ali });
  ali.say(group, '🐀', { sticker: true });
  expect((await drain()).map(({ message }) => message)).toMatchObject([
    { entities: [{ type: 'mention', offset: 3, length: 7 }] },
    {
      caption: 'du, Ali',
      caption_entities: [{ type: 'text_mention', offset: 4, user: { id: ali.id } }],
      forward_origin: { sender_user: { id: ali.id } },
    },
    { sticker: { emoji: '🐀' } },
  ]);
});

test('a demoted bot hears only its commands and replies, and a kicked one nothing', async () => {
  const { bot, sara, group, drain } = await openChat();
  await bot.sendMessage(group.id, 'hello');
  group.demoteBot();
  for (const text of ['chat', '/status', '/status@other_bot']) sara.say(group, text);
  sara.say(group, 'reply', { replyTo: group.messages[0] });
  group.kickBot();
  sara.say(group, '/status');
  const heard = (await drain()).map(
    (update) => update.message?.text ?? update.my_chat_member.new_chat_member.status,
  );
  expect(heard).toEqual(['member', '/status', 'reply', 'kicked']);
  await expect(bot.sendMessage(group.id, 'x')).rejects.toThrow('kicked from the group chat');
});

test.each([
  ['old-first', ['old', 'new', 'join']],
  ['new-first', ['join', 'new', 'old']],
  ['none', []],
] as const)('an upgrade with notice %s', async (notice, order) => {
  const { bot, group, drain } = await openChat();
  const oldId = group.id;
  const { message_id: ballot } = await bot.sendMessage(oldId, 'ballot');
  group.upgrade(notice);
  const notices = {
    old: { message: { chat: { id: oldId }, migrate_to_chat_id: group.id } },
    new: { message: { chat: { id: group.id }, migrate_from_chat_id: oldId } },
    join: { my_chat_member: { chat: { id: group.id }, old_chat_member: { status: 'left' } } },
  };
  expect(await drain()).toMatchObject(order.map((which) => notices[which]));
  await expect(bot.sendMessage(oldId, 'x')).rejects.toMatchObject({
    parameters: { migrate_to_chat_id: group.id },
  });
  await expect(bot.editMessageText(group.id, ballot, 'x')).rejects.toThrow('to edit not found');
});

test("a topic takes messages until it is deleted, and a reply's thread is no topic", async () => {
  const { bot, sara, group, drain } = await openChat({ group: { type: 'forum' } });
  const topic = group.createTopic();
  sara.say(group, 'in the topic', { topic });
  const first = sara.say(group, 'general');
  sara.say(group, 'reply', { replyTo: first });
  const threads = (await drain()).map(({ message: m }) => [
    m.message_thread_id,
    m.is_topic_message,
  ]);
  expect(threads).toEqual([
    [topic, true],
    [undefined, undefined],
    [first.id, undefined],
  ]);
  await bot.sendMessage(group.id, 'x', { message_thread_id: topic });
  group.deleteTopic(topic);
  const late = bot.sendMessage(group.id, 'x', { message_thread_id: topic });
  await expect(late).rejects.toThrow('message thread not found');
});

test('an anonymous admin writes as the group, and a channel as itself', async () => {
  const { bot, sara, group, drain } = await openChat({ group: { type: 'supergroup' } });
  group.sayAsAnonymousAdmin('/paus');
  group.sayAsChannel('/paus');
  expect(await drain()).toMatchObject([
    { message: { from: { id: 1087968824 }, sender_chat: { id: group.id } } },
    { message: { sender_chat: { type: 'channel' } } },
  ]);
  expect(await bot.getChatAdministrators(group.id)).toMatchObject([
    { status: 'creator', user: { id: sara.id } },
    { status: 'administrator', user: { is_bot: true } },
  ]);
});

test('a block is told to the bot and refuses DMs, until it is lifted', async () => {
  const { bot, sara, drain } = await openChat();
  sara.block();
  await expect(bot.sendMessage(sara.id, 'role')).rejects.toThrow('blocked by the user');
  sara.unblock();
  await bot.sendMessage(sara.id, 'role');
  const statuses = (await drain()).map((update) => update.my_chat_member.new_chat_member.status);
  expect(statuses).toEqual(['kicked', 'member']);
  expect(sara.dm.transcript()).toBe('Guzman: role');
});

test('a member who is kicked is reported, and can no longer write', async () => {
  const { bot, sara, ali, group, drain } = await openChat();
  group.kick(ali);
  expect(await drain()).toMatchObject([
    { message: { from: { id: sara.id }, left_chat_member: { id: ali.id } } },
  ]);
  expect(await bot.getChatMember(group.id, ali.id)).toMatchObject({ status: 'kicked' });
  expect(() => ali.say(group, 'hallå')).toThrow('is not in');
});

test('new names for a person and the group show from then on', async () => {
  const { sara, group, drain } = await openChat();
  sara.say(group, 'before');
  sara.rename('</b>');
  group.rename('A&B');
  sara.say(group, 'after');
  expect((await drain()).map(({ message }) => message)).toMatchObject([
    { from: { first_name: 'Sara' }, chat: { title: 'Ligan' } },
    { new_chat_title: 'A&B' },
    { from: { id: sara.id, first_name: '</b>' }, chat: { title: 'A&B' } },
  ]);
});

test('a message deleted behind the back of the bot loses its pin, and cannot be edited', async () => {
  const { bot, group, drain } = await openChat();
  const { message_id: id } = await bot.sendMessage(group.id, 'status');
  await bot.pinChatMessage(group.id, id);
  await drain();
  group.delete(group.pinned[0]);
  expect(await drain()).toEqual([]);
  expect(group.pinned).toEqual([]);
  await expect(bot.editMessageText(group.id, id, 'new')).rejects.toThrow('to edit not found');
});

test('a wait that fails shows how the chat ended', async () => {
  const { sara, group } = await openChat();
  sara.say(group, 'hallå?\u001b[2J');
  await expect(group.waitForMessage('never', { timeoutMs: 1 })).rejects.toThrow(
    /a message with never[\s\S]*Sara: hallå\? \[2J/,
  );
});
