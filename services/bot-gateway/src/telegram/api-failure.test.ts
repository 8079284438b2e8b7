import { expect, test } from '@jest/globals';
import { networkError, refusal } from './api-errors.fixture.ts';
import { apiFailureOf, isTemporary, unlessRefused } from './api-failure.ts';

test.each([
  [400, 'Bad Request: message is not modified', 'not_modified', false],
  [400, 'Bad Request: message to edit not found', 'message_gone', false],
  [400, "Bad Request: message can't be edited", 'message_gone', false],
  [400, 'Bad Request: there is no text in the message to edit', 'message_gone', false],
  [400, 'Bad Request: message thread not found', 'thread_gone', false],
  [400, 'Bad Request: TOPIC_CLOSED', 'topic_closed', false],
  [400, 'Bad Request: not enough rights to send text messages to the chat', 'muted', false],
  [400, 'Bad Request: have no rights to send a message', 'muted', false],
  [403, 'Forbidden: CHAT_WRITE_FORBIDDEN', 'muted', false],
  [400, 'Bad Request: TOPIC_DELETED', 'thread_gone', false],
  [400, 'Bad Request: chat not found', 'shut_out', false],
  [400, 'Bad Request: group chat was deactivated', 'shut_out', false],
  [400, "Bad Request: can't parse entities", 'refused', false],
  [401, 'Unauthorized', 'unreached', true],
  [403, 'Forbidden: bot was blocked by the user', 'shut_out', false],
  [429, 'Too Many Requests', 'flood', true],
  [500, 'Internal Server Error', 'unknown', true],
])('%i "%s" is %s', (status, description, kind, temporary) => {
  const error = refusal(status, description);
  expect([apiFailureOf(error).kind, isTemporary(error)]).toEqual([kind, temporary]);
});

test.each([
  [429, { retry_after: 7 }, { kind: 'flood', retryAfterMs: 7000 }],
  [429, {}, { kind: 'flood', retryAfterMs: 1000 }],
  [400, { migrate_to_chat_id: -1009 }, { kind: 'moved', to: -1009 }],
])('%i with %j is %j', (status, parameters, failure) => {
  expect(apiFailureOf(refusal(status, 'No', parameters))).toEqual(failure);
});

test.each([
  ['ECONNREFUSED', 'unreached'],
  ['ENOTFOUND', 'unreached'],
  ['EAI_AGAIN', 'unreached'],
  ['ENETUNREACH', 'unreached'],
  ['ECONNRESET', 'unknown'],
  [undefined, 'unknown'],
])('the network error %s is %s, and temporary', (code, kind) => {
  const error = networkError(code);
  expect([apiFailureOf(error).kind, isTemporary(error)]).toEqual([kind, true]);
});

test("an error that is not Telegram's is unknown, but not temporary", () => {
  const error = new TypeError('A bug');
  expect([apiFailureOf(error).kind, isTemporary(error)]).toEqual(['unknown', false]);
});

test('unlessRefused swallows only a plain refusal', () => {
  expect(unlessRefused(refusal(400, 'Bad Request'))).toBeNull();
  for (const error of [refusal(403, 'Forbidden'), networkError()]) {
    expect(() => unlessRefused(error)).toThrow(error);
  }
});
