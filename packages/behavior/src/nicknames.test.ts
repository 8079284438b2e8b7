import { expect, test } from '@jest/globals';
import {
  checkNickname,
  checkNicknames,
  splitNicknames,
  withoutTakenNicknames,
} from './nicknames.ts';

const roster = [
  { id: 'mattias', name: 'Mattias', nicknames: ['Tias'] },
  { id: 'karl', name: 'Karl Öberg', username: 'oberg77', nicknames: ['Öbban'] },
  { id: 'matteo', name: 'Matteo' },
];
const check = (nickname, language = 'sv') =>
  checkNickname({ nickname, owner: 'mattias', roster, language });

test.each(['KK', 'Tias', 'Matte', 'Big M', ' Zlatan ', 'سارة'])('%s is accepted', (nickname) => {
  expect(check(nickname)).toBeNull();
});

test.each(['karl', 'Karl Öberg', 'Öberg', 'oberg77', 'OBBAN', 'Kalle'])('%s is taken', (name) => {
  expect(check(name)).toEqual({ code: 'taken', by: 'karl' });
});

test.each([
  ['M', 'too_short'],
  ['  ', 'too_short'],
  ['M'.repeat(21), 'too_long'],
  ['<b>M</b>', 'not_a_name'],
  ['/glom', 'not_a_name'],
  ['🐀🐀', 'not_a_name'],
  ['123', 'not_a_name'],
  ['en hel mening', 'not_a_name'],
  ['Golare', 'game_word'],
  ['hogra hand', 'game_word'],
  ['Lilla Guzman', 'game_word'],
  ['snitch', 'game_word'],
  ['Jag', 'ordinary_word'],
  ['någon', 'ordinary_word'],
])('%s is refused as %s', (nickname, code) => {
  expect(check(nickname)).toEqual({ code });
});

test("ordinary words are those of the game's language", () => {
  expect(check('Because', 'en')).toEqual({ code: 'ordinary_word' });
  expect(check('Because', 'sv')).toBeNull();
});

test('a typed list loses its blanks and repeats', () => {
  expect(splitNicknames(' Tias,, big   M\ntias; KK ,')).toEqual(['Tias', 'big M', 'KK']);
  expect(splitNicknames(' ')).toEqual([]);
});

test('a list is refused for its length, or for its first bad name', () => {
  const checkAll = (names) => checkNicknames(names, { owner: 'mattias', roster, language: 'sv' });
  expect(checkAll(['Tias', 'KK', 'Zlatan'])).toBeNull();
  expect(checkAll(['Tias', 'KK', 'Zlatan', 'Matte'])).toEqual({ code: 'too_many' });
  expect(checkAll(['Tias', 'Kalle', 'M'])).toEqual({
    code: 'taken',
    nickname: 'Kalle',
    holder: 'Karl Öberg',
  });
});

test("a newcomer's real name is no longer somebody else's nickname", () => {
  const table = withoutTakenNicknames([...roster, { id: 'tias', name: 'Tias Holm' }]);
  expect(table.map(({ nicknames }) => nicknames)).toEqual([[], ['Öbban'], undefined, undefined]);
});
