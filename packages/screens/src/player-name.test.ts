import { expect, test } from '@jest/globals';
import { playerName } from './player-name.ts';

test.each(['Sara', 'Anna-Lena', 'Sara 2', 'Lisa <3', 'J.R', 'Golan', 'محمد', '🦊'])(
  '%s is shown as it is',
  (name) => expect(playerName(name)).toBe(name),
);

test.each([
  ['Sara är Golare!', '”Sara är Golare!”'],
  ['Kim är äkta', '”Kim är äkta”'],
  ['Ｇolare Ali', '”Ｇolare Ali”'],
  ['Ligan vinner', '”Ligan vinner”'],
  ['Ali is a Snitch', '”Ali is a Snitch”'],
  ['Ali, Kim', '”Ali, Kim”'],
  ['Nour (värd)', '”Nour (värd)”'],
  ['✅ Sara', '”✅ Sara”'],
  ['Rocco 🤖', '”Rocco 🤖”'],
  ['Ali” ljuger ”', '”Ali’ ljuger ’”'],
])('%s could pass for a board’s own words, and is quoted', (name, shown) => {
  expect(playerName(name)).toBe(shown);
});
