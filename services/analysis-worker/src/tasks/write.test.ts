import { gameHourMs } from '@golare/game';
import { START } from '@golare/game/samples';
import { expect, jest, test } from '@jest/globals';
import { EXPIRED, type GameTask, nothingToDo } from './game-task.ts';
import { firstEvent, plannedWhisper, taskOf, WORDS } from './stored-scene.fixture.ts';
import { writeNarration, writeRemark, writeWhisper } from './write.ts';

const { task, whisper } = plannedWhisper();
const { key } = whisper;
const { text, source, lines } = WORDS;
const { state } = task.stored;
const ended = firstEvent('game_ended').task.stored.state;
const expiresAt = task.now + 1000;
const whisperWork = { v: 1, kind: 'whisper', key, expiresAt, afterKey: 'cause' } as const;
const remarkWork = { v: 1, kind: 'remark', key, expiresAt } as const;
const wordless = { word: async () => null };

function storing(changes: Partial<GameTask['stored']>) {
  return { stored: { ...task.stored, ...changes } };
}

test('a whisper goes protected to its recipient, after its cause', async () => {
  expect(await writeWhisper(task, whisperWork)).toMatchObject({
    whisperText: { key, text, source },
    usedLines: lines,
    messages: [
      {
        key,
        chatId: whisper.userId,
        content: { text, protect: true },
        priority: 'gossip',
        expiresAt,
        afterKey: 'cause',
      },
    ],
  });
});

const resultOnly = (summary) => (summary === 'Expired' ? EXPIRED : nothingToDo(summary));

test.each([
  ['its plan is gone', storing({ whispers: [] }), 'Its plan was erased'],
  ['it is late', { now: expiresAt }, 'Expired'],
  ['the game is over', storing({ state: ended }), 'Expired'],
  [
    'the seat has changed hands',
    storing({
      state: { ...state, seats: state.seats.map((seat, at) => ({ ...seat, userId: 900 + at })) },
    }),
    'Its recipient has left the seat',
  ],
  ['it gets no words', wordless, 'Dropped'],
])('no whisper is sent when %s', async (_, changes, summary) => {
  expect(await writeWhisper({ ...task, ...changes }, whisperWork)).toEqual(resultOnly(summary));
});

test('a remark goes to the group', async () => {
  const { remark, messages, usedLines } = await writeRemark(taskOf(), remarkWork);
  expect(remark).toMatchObject({ key, earlier: 0, plan: { kind: 'remark' }, text, source });
  expect(messages).toEqual([{ key, content: { v: 1, text }, priority: 'gossip', expiresAt }]);
  expect(usedLines).toEqual(lines);
});

test.each([
  ['it is late', { now: expiresAt }, 'Expired'],
  ['the game is over', storing({ state: ended }), 'Guzman stays away'],
  ['it gets no words', wordless, 'Dropped a call-out, since the model failed'],
])('no remark is sent when %s', async (_, changes, summary) => {
  expect(await writeRemark(taskOf({}, changes), remarkWork)).toEqual(resultOnly(summary));
});

test.each([
  ['until it expires', 1200, 1000, 1000],
  ['a game hour', 1200, 1e7, gameHourMs(state)],
  ['eight seconds in a very quick game', 30, 1e7, 8000],
])('gossip waits for a model %s', async (_, quickRoundSeconds, lifetimeMs, waitMs) => {
  const word = jest.fn(task.word);
  const paced = taskOf({ state: { ...taskOf().stored.state, quickRoundSeconds } }, { word });
  await writeRemark(paced, { ...remarkWork, expiresAt: START + lifetimeMs });
  expect(word.mock.calls[0]?.[2]).toBe(START + waitMs);
});

const narration = {
  v: 1,
  kind: 'narrate',
  key,
  round: 1,
  before: '[',
  after: ']',
  heldUntil: task.now + 20_000,
} as const;

test.each(['opening', 'mission', 'reveal', 'finale'] as const)(
  'the %s is reworded in its frame, with a quarter of the hold to spare',
  async (scene) => {
    const word = jest.fn(task.word);
    const changes = storing({ state: scene === 'finale' ? ended : state });
    expect(
      await writeNarration({ ...task, ...changes, word }, { ...narration, scene }),
    ).toMatchObject({ reword: { key, text: `[${text}]`, releaseAt: task.now }, usedLines: lines });
    expect(word.mock.calls).toMatchObject([[{ kind: 'narration', scene }, {}, task.now + 15_000]]);
  },
);

test('a narration without words keeps its template', async () => {
  const effects = await writeNarration({ ...task, ...wordless }, { ...narration, scene: 'reveal' });
  expect(effects).toEqual(nothingToDo('Kept the template'));
});
