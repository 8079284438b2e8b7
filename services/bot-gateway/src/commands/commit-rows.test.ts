import { startedGame } from '@golare/game/samples';
import { expect, test } from '@jest/globals';
import { messagesFor } from './commit-rows.ts';

const commit = { game: { id: 'g', version: 7, state: startedGame(4) }, now: 1000 };
const draft = (fields) => ({
  to: 'group',
  priority: 'critical',
  content: { text: 'hej' },
  ...fields,
});

test('a message is keyed by its cause, and an editable one by its name alone', () => {
  const drafts = [draft({ name: 'mission' }), draft({ name: 'status', editable: true })];
  expect(messagesFor(drafts, commit).map(({ key }) => key)).toEqual(['g/7/mission', 'g/status']);
});

test('a narrated message is held, and a DM follows it', () => {
  const narration = { scene: 'mission', round: 1, before: '', after: '' };
  const drafts = [
    draft({ name: 'story', narration }),
    draft({ name: 'dm', to: 5, after: 'story' }),
  ];
  const [story, dm] = messagesFor(drafts, commit);
  expect(story.holdUntil).toBeGreaterThan(commit.now);
  expect(dm).toMatchObject({ chatId: 5, afterKey: story.key, holdUntil: undefined });
});

test('a text past the limit becomes several messages, with the buttons on the last', () => {
  const buttons = [[{ label: 'JA', data: 'ja' }]];
  const content = { text: `<b>${'ord '.repeat(2500)}</b>`, buttons, protect: true };
  const messages = messagesFor([draft({ name: 'long', content })], commit);
  expect(messages.map((message) => message.content.buttons)).toEqual([
    undefined,
    undefined,
    buttons,
  ]);
  expect(messages.every((message) => message.content.protect)).toBe(true);
  expect(new Set(messages.map(({ key }) => key)).size).toBe(3);
  expect(messages.flatMap((message) => message.content.text.match(/ord/g))).toHaveLength(2500);
});
