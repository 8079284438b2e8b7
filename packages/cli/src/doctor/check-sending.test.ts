import { RAISED_RATES, Shell } from '@golare/e2e/process';
import { NO_LIMITS, startBotApi } from '@golare/fake-telegram';
import { loadSettings } from '@golare/runtime';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { checkSending } from './check-sending.ts';

let api;
let env;
beforeAll(async () => {
  api = await startBotApi({ limits: NO_LIMITS });
  env = { BOT_TOKEN: api.token, TELEGRAM_API_ROOT: api.url, ...RAISED_RATES };
});
afterAll(() => api.close());

const newGroup = (options) => api.group({ members: [api.person('Sara')], ...options });

/** Gives each finding that is not `ok`, as a line. */
async function problemsIn(chatId) {
  const findings = await checkSending(loadSettings('tool', env).telegram, {
    chatId,
    language: 'en',
  });
  return findings
    .filter(({ status }) => status !== 'ok')
    .map(({ status, check, detail, remedy }) => `${status} ${check}: ${detail} → ${remedy}`);
}

test('the command tries every method, tag and kind of button that a game uses', async () => {
  const { id } = newGroup();
  const shell = new Shell(env);
  const { code, stdout } = await shell.run(['doctor', '--send', String(id)]);
  const mistyped = await shell.run(['doctor', '--send', 'my group']);
  await shell.close();
  expect(code).toBe(0);
  expect(stdout).toMatch(/ok +send status +It was posted, edited, pinned and unpinned\./);
  expect(mistyped.stderr).toContain("a group's id");

  const calls = api.calls.filter(({ chatId }) => chatId === id);
  expect(calls.filter(({ status }) => status !== 200)).toEqual([]);
  expect(calls.filter(({ method }) => method === 'sendPhoto')).toHaveLength(3);
  const sent = JSON.stringify(calls.map(({ params }) => params.text ?? params.caption));
  for (const tag of ['b', 'i', 'a href', 'tg-time', 'blockquote'])
    expect(sent).toContain(`<${tag}`);
  const buttons = JSON.stringify(calls.map(({ params }) => params.reply_markup));
  for (const key of ['callback_data', 'url', 'style']) expect(buttons).toContain(key);
  expect(calls.some(({ params }) => params.protect_content)).toBe(true);
});

test('it names what was refused, waits out a 429, and goes on with the rest', async () => {
  const { id } = newGroup({ botMayPin: false });
  const description = 'Bad Request: Unsupported start tag "blockquote"';
  const when = ({ text }) => String(text).includes('<blockquote');
  api.inject({ kind: 'error', code: 400, description, chatId: id, when });
  const flood = api.inject({ kind: 'flood', retryAfter: 1, method: 'sendPhoto', chatId: id });
  expect(await problemsIn(id)).toEqual([
    expect.stringMatching(/^warn send status: .*pinChatMessage.* → Let the bot pin/),
    expect.stringMatching(/^fail send relay: .*Unsupported start tag/),
  ]);
  expect(flood.hits).toBe(1);
});

test.each([
  ['has kicked the bot', 'group', (group) => group.kickBot(), /Add the bot/],
  ['has muted it', 'supergroup', (group) => group.muteBot(), /Let the bot send/],
  ['has become a supergroup', 'group', (group) => group.upgrade(), /use --send -\d+/],
])('a group that %s is one failure, with its remedy', async (_, type, change, remedy) => {
  const group = newGroup({ type });
  const { id } = group;
  change(group);
  const failures = (await problemsIn(id)).filter((line) => line.startsWith('fail'));
  expect(failures).toEqual([expect.stringMatching(remedy)]);
});

test('so is an id that is no group, and a missing token', async () => {
  expect(await problemsIn(-42)).toEqual([expect.stringMatching(/^fail.*chat not found.*the id/)]);
  expect(await checkSending(null, { chatId: -42 })).toMatchObject([{ remedy: 'Set BOT_TOKEN.' }]);
});
