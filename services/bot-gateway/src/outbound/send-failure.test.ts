import type { ClaimedMessage } from '@golare/store';
import { expect, test } from '@jest/globals';
import { networkError, refusal } from '../telegram/api-errors.fixture.ts';
import { type FailedCall, handleSendFailure, type SendFailureParts } from './send-failure.ts';

const ROW: ClaimedMessage = {
  id: 7,
  chatId: -5,
  threadId: null,
  gameId: null,
  content: { v: 1, text: 'Hej' },
  revision: 2,
  messageId: null,
  shownRevision: 0,
  priority: 'notice',
  attempts: 0,
  queuedAt: 0,
  trace: null,
  groupTitle: null,
};
const RESET = networkError('ECONNRESET');
const BLOCKED = refusal(403, 'Forbidden');
const REFUSED = refusal(400, 'Bad Request');
const NO_THREAD = refusal(400, 'message thread not found');
const NO_MESSAGE = refusal(400, 'message to edit not found');
const AGAIN = { outcome: 'retry', attempts: 0 };
const error = expect.stringMatching(/^(Grammy|Http)Error: /);
const cause = { id: 'outbound-7-2', trace: 'outbound' };

type Given = Partial<ClaimedMessage> & { kind?: FailedCall['kind']; isUp?: boolean };

test.each<[string, unknown, Given, object, unknown[]]>([
  [
    'a flood waits as told',
    refusal(429, 'No', { retry_after: 3 }),
    {},
    { ...AGAIN, waitMs: 3000 },
    [],
  ],
  [
    'unsent gossip is kept',
    networkError('ECONNREFUSED'),
    { priority: 'gossip' },
    { ...AGAIN, waitMs: 1000 },
    [],
  ],
  [
    'gossip that may have arrived is dropped',
    RESET,
    { priority: 'gossip' },
    { outcome: 'dropped', error },
    [],
  ],
  [
    'an outage costs no attempt',
    RESET,
    { isUp: false, attempts: 11 },
    { ...AGAIN, error, waitMs: 1000 },
    [],
  ],
  [
    'a first failure backs off briefly',
    RESET,
    {},
    { ...AGAIN, attempts: 1, error, waitMs: 250 },
    [],
  ],
  [
    'the backoff has a limit',
    RESET,
    { attempts: 10 },
    { ...AGAIN, attempts: 1, error, waitMs: 30_000 },
    [],
  ],
  ['the twelfth failure parks', RESET, { attempts: 11 }, { outcome: 'parked', error }, []],
  [
    'a moved chat is followed',
    refusal(400, 'No', { migrate_to_chat_id: -9 }),
    {},
    AGAIN,
    ['moveChat', { from: -5, to: -9 }],
  ],
  ['a lost group is reported', BLOCKED, {}, { outcome: 'refused', error }, ['group', -5, cause]],
  [
    'a lost player is reported',
    BLOCKED,
    { chatId: 101, trace: 't' },
    { outcome: 'refused', error },
    ['player', 101, { ...cause, trace: 't' }],
  ],
  ['a lost thread is left', NO_THREAD, { threadId: 3 }, AGAIN, ['leaveThread', -5, 3]],
  [
    'a message in a lost thread is reposted',
    NO_THREAD,
    { threadId: 3, messageId: 4, kind: 'edit' },
    { outcome: 'repost' },
    ['leaveThread', -5, 3],
  ],
  ['a thread error outside a thread parks', NO_THREAD, {}, { outcome: 'parked', error }, []],
  [
    'an unchanged edit is shown',
    refusal(400, 'message is not modified'),
    { messageId: 4, kind: 'edit' },
    { outcome: 'shown', messageId: 4 },
    [],
  ],
  [
    'a deleted message is reposted',
    NO_MESSAGE,
    { messageId: 4, kind: 'edit' },
    { outcome: 'repost' },
    [],
  ],
  [
    'a refused pin counts as done',
    REFUSED,
    { kind: 'pin' },
    { outcome: 'pinned', pinned: true },
    [],
  ],
  [
    'a refused picture costs an attempt',
    REFUSED,
    { kind: 'picture' },
    { ...AGAIN, attempts: 1, error },
    [],
  ],
  ['a refused text parks', REFUSED, {}, { outcome: 'parked', error }, []],
])('%s', async (_, thrown, { kind = 'send', isUp = true, ...row }, outcome, action) => {
  const actions: unknown[] = [];
  const record =
    (name: string) =>
    async (...args: unknown[]) =>
      actions.push(name, ...args);
  const parts = {
    store: { outbound: { leaveThread: record('leaveThread') } },
    runner: { moveChat: record('moveChat') },
    lostChats: { player: record('player'), group: record('group') },
    isTelegramUp: () => isUp,
  } as unknown as SendFailureParts;
  const call = { row: { ...ROW, ...row }, kind, pinned: true, error: thrown };
  expect(await handleSendFailure(parts, call)).toEqual(outcome);
  expect(actions).toEqual(action);
});
