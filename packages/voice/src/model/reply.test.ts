import { expect, test } from '@jest/globals';
import { jsonIn, readReply } from './reply.ts';

const read = (content, finish = 'stop') =>
  readReply({ choices: [{ message: { content }, finish_reason: finish }] });

test.each([
  ['<think>Who lies?</think>\n\nTjena.'],
  ['Who lies?\n</think>Tjena.'],
  ['<THINKING>One.</THINKING><think>Two.</think> Tjena.'],
  ['<think></think>```text\r\nTjena.\r\n```'],
  [
    [
      { type: 'thinking', text: 'Who lies?' },
      { type: 'text', text: 'Tjena.' },
    ],
  ],
])('only the answer is read from %j', (content) => {
  expect(read(content)).toMatchObject({ outcome: 'ok', content: 'Tjena.' });
});

test.each([
  ['<think>Who lies', 'stop'],
  ['Tjena. <think>Who lies', 'stop'],
  ['Who lies', 'length'],
])('%j, ended by %s, may be a thought and is not used', (content, finish) => {
  expect(read(content, finish)).toEqual({ outcome: 'cut_off', signs: expect.anything() });
});

test.each([['<html>Sign in</html>'], [{}], [{ choices: [] }]])('%j is no completion', (body) => {
  expect(readReply(body)).toBeNull();
});

test('JSON is found among other words', () => {
  expect(jsonIn('Här är den:\n```json\n{"a":{"b":1}}\n```\nVarsågod!')).toBe('{"a":{"b":1}}');
});
