import { expect, test } from '@jest/globals';
import { findChatIds, findGame, findGroup } from './find.ts';

const GROUPS = [
  { chatId: -1, title: '🕶 Fredagsgänget!', formerChatId: -9 },
  { chatId: -2, title: 'Jobbet', isPlaying: true },
  { chatId: -3, title: 'jobbet' },
  { chatId: -4, title: '🎲' },
  { chatId: -5, title: null },
];
const GAMES = [-2, -3].map((chatId) => ({ id: `game${-chatId}`, chatId }));
const directory = {
  groups: async () => GROUPS,
  games: async ({ id, chatIds }) =>
    GAMES.filter((game) => game.id === id || chatIds?.includes(game.chatId)),
};

test.each([
  ['fredagsgänget', -1],
  ['Fredagsga\u0308nget', -1],
  ['-9', -1],
  ['🎲', -4],
  ['-5', -5],
])('%s names a group', async (name, chatId) => {
  expect(await findGroup(directory, name)).toMatchObject({ chatId });
});

test.each([
  ['fredag', /whole title.*Fredagsgänget!" \(-1\)/],
  ['Jobbet', /several groups.*-2.*-3.*Give the id/],
  ['-77', /no group/],
  ['', /whole title/],
])('"%s" is too little to act on', async (name, error) => {
  await expect(findGroup(directory, name)).rejects.toThrow(error);
});

test.each([
  ['FREDAGS', [-1]],
  ['gänget?', [-1]],
  ['-9', [-1]],
  ['jobb', [-2, -3]],
])('--group %s filters by a part of a title, or any id', async (name, chatIds) => {
  expect(await findChatIds(directory, name)).toEqual(chatIds);
});

test('a filter that fits no group is an error', async () => {
  await expect(findChatIds(directory, 'Kören')).rejects.toThrow('No group is like "Kören"');
});

test('a game is named by its id or its group, and a shared title means the one that plays', async () => {
  expect(await findGame(directory, 'game3')).toMatchObject({ chatId: -3 });
  expect(await findGame(directory, '-3')).toMatchObject({ id: 'game3' });
  expect(await findGame(directory, 'Jobbet')).toMatchObject({ id: 'game2' });
  await expect(findGame(directory, '🎲')).rejects.toThrow('There is no game in "🎲" (-4).');
});
