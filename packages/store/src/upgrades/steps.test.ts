import { finishedGame, lobbyOf, startedGame } from '@golare/game/samples';
import { gameStateSchema } from '@golare/game/shapes';
import { expect, test } from '@jest/globals';
import { upgrade } from './upgrade.ts';

test.each([
  ['a lobby', lobbyOf(4), null],
  ['a running game', startedGame(4), 1],
  ['a finished game', finishedGame({ seats: 4 }), 1],
])('%s of version 1 gets its edition of the rules', (_, today, edition) => {
  const { edition: __, ...stored } = { ...today, v: 1 };
  expect(gameStateSchema.parse(upgrade('gameState', stored))).toEqual({ ...today, edition });
});
