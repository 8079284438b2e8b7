import { SETTING_NAMES } from '@golare/runtime';
import { expect, test } from '@jest/globals';
import { checkNames } from './check-names.ts';

test.each([
  ['DAILY_BUGET_USD', 'DAILY_BUDGET_USD'],
  ['DAILY_BUDGET', 'DAILY_BUDGET_USD'],
  ['ALLOWED_CHAT', 'ALLOWED_CHATS'],
  ['ALLOWED_CHAT_IDS', 'ALLOWED_CHATS'],
  ['OPEN_AI_API_KEY', 'OPENAI_API_KEY'],
  ['OPENAI_KEY', 'OPENAI_API_KEY'],
  ['TELEGRAM_BOT_TOKEN', 'BOT_TOKEN'],
  ['BOT_TOKNE', 'BOT_TOKEN'],
  ['bot_token', 'BOT_TOKEN'],
  ['GOLARE_PORT', 'PORT'],
])('%s is taken for %s', (name, meant) => {
  expect(checkNames([name])).toMatchObject([{ status: 'warn', remedy: `Did you mean ${meant}?` }]);
});

test("the settings themselves, and other programs' names, pass", () => {
  const others =
    `HOME HOSTNAME HOST_IP POST SORT XDG_DATA_DIRS npm_config_loglevel POSTGRES_PASSWORD
    REDIS_PASSWORD SUPABASE_ANON_KEY API_KEY https_proxy ALLOWED_HOSTS GITHUB_TOKEN PGDATA`.split(
      /\s+/,
    );
  expect(checkNames(others)).toEqual([]);
  expect(checkNames([...SETTING_NAMES, 'DATABASE_URL_UNPOOLED'])).toEqual([]);
});
