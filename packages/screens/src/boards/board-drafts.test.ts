import { playGame } from '@golare/game/samples';
import { expect, test } from '@jest/globals';
import { boardDrafts } from './board-drafts.ts';

test("the edit that closes the night's Klar yields to the morning's messages", () => {
  const morning = [...playGame({ seed: 1, pace: 'klassisk' })].find(
    ({ before, after }) => before?.phase.step === 'interlude' && after.phase.step === 'nomination',
  );
  const { closing, open } = boardDrafts(morning.before, morning.after);
  expect(closing).toMatchObject([{ name: 'ready-1', priority: 'refresh' }]);
  expect(open).toMatchObject([{ name: 'picker-2-1', priority: 'critical' }]);
});
