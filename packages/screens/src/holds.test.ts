import { type Command, type GameState, LANGUAGES, nextDueAt, phaseKey } from '@golare/game';
import { lobbyOf, playStep, START, seededRandom, startedGame, userAt } from '@golare/game/samples';
import { expect, test } from '@jest/globals';
import { plainText } from './html.ts';
import { present } from './present.ts';

/** Plays a command, and gives the new state and what is said besides the boards. */
function play(state: GameState, command: Command, now = START) {
  const step = playStep(state, command, { now, random: seededRandom('holds') });
  const drafts = present({ before: state, after: step.after, events: step.events, command });
  const said = drafts.filter(({ editable }) => !editable);
  return { state: step.after, said: said.map(({ to, content }) => [to, plainText(content.text)]) };
}

const hold = (reason): Command => ({ type: 'hold', reason, since: START });

test.each(LANGUAGES)('the host is told why the clock stands, in %s', (language) => {
  const game = startedGame(4, { language });
  const told = ['muted', 'topic_closed', 'undelivered', 'unheard'].map(
    (reason) => play(game, hold(reason)).said.find(([to]) => to === userAt(0))?.[1],
  );
  expect(told).toEqual(Array(4).fill(expect.stringMatching(/^⏳.*14/s)));
  expect(new Set(told).size).toBe(4);
});

test('a held lobby gets its time back, and closes after 14 days', () => {
  const lobby = lobbyOf(2);
  const { state } = play(lobby, hold('muted'));
  const released = play(state, { type: 'release' }, START + 5000);
  expect(nextDueAt(released.state)).toBe(nextDueAt(lobby) + 5000);

  const tick = { type: 'tick', phase: phaseKey(state), promptedAt: 0, listeningSince: 0 } as const;
  const { said } = play(state, tick, nextDueAt(state));
  expect(said).toContainEqual([userAt(1), expect.stringContaining('stått still i 14 dagar')]);
});
