import { playGame } from '@golare/game/samples';
import { expect, test } from '@jest/globals';
import { boardDrafts } from './board-drafts.ts';

const steps = [...playGame({ seed: 1, pace: 'klassisk' })];
const morning = steps.find(
  ({ before, after }) => before?.phase.step === 'interlude' && after.phase.step === 'nomination',
);

test("the edit that closes the night's Klar yields to the morning's messages", () => {
  const { closing, open } = boardDrafts(morning.before, morning.after);
  expect(closing).toMatchObject([{ name: 'ready-1', priority: 'refresh' }]);
  expect(open).toMatchObject([{ name: 'picker-2-1', priority: 'critical' }]);
});

test('that edit does not yield when the game ends in the night', () => {
  const ended = { ...morning.before, phase: steps.at(-1).after.phase };
  const { closing } = boardDrafts(morning.before, ended);
  expect(closing).toMatchObject([{ name: 'ready-1', priority: 'critical' }]);
});
