import { expect, test } from '@jest/globals';
import { loneVotesIn } from './lone-votes.ts';

const tap = (id) => ({ payload: { update: { callback_query: { message: { chat: { id } } } } } });
const vote = (chatId) => ({ ...tap(chatId), ballot: 'ballot' });
const line = (chatId) => ({ line: { chatId } });

test.each([
  ['beside other chats', [line(-2), vote(-1), tap(-3), vote(-4)], [1, 3]],
  ['beside a line of its own group', [line(-1), vote(-1)], []],
  ['before a tap in its own group', [vote(-1), tap(-1)], []],
  ['beside another on its ballot', [vote(-1), vote(-1)], []],
  ['in a private chat', [vote(1)], []],
  ['in a large batch', [vote(-1), ...Array(20).fill(line(-2))], []],
  ['among many', [-1, -2, -3, -4, -5].map(vote), [0, 1, 2, 3]],
])('a vote %s', (_name, updates, lone) => {
  const batch = updates.map((update, id) => ({ ...update, id }));
  expect(loneVotesIn(batch).map(({ id }) => id)).toEqual(lone);
});
