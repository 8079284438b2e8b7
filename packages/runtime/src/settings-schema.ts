import { z } from 'zod';
import { LOG_LEVELS } from './logger.ts';
import { serverUrl } from './server-url.ts';

function url(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must be a URL such as ${example}` });
}

function httpUrl(example: string): z.ZodType<string, string> {
  return url(/^https?$/, example).transform((text) => text.replace(/\/+$/, ''));
}

function wholeNumber(least: number, most: number): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).refine((n) => Number.isInteger(n) && n >= least && n <= most, {
    error,
  });
}

const DOLLARS = 'must be a number of dollars, zero or more, such as 0.05';
const dollars = z.coerce.number({ error: DOLLARS }).min(0, DOLLARS);
const rate = wholeNumber(1, 100_000_000);

const GROUP_IDS =
  'must be group ids with commas between, each with its minus sign, such as -1001234567890,-4567890';
const groupIds = z
  .string()
  .regex(/^-[1-9]\d{0,14}(\s*,\s*-[1-9]\d{0,14})*\s*,?$/, GROUP_IDS)
  .transform((text) => text.split(',').filter(Boolean).map(Number));

/** The model that the default prices are those of. */
export const DEFAULT_MODEL = 'gpt-6-luna';

/** Every setting by its name in the environment. docs/settings.md describes them. */
export const variables = {
  BOT_TOKEN: z
    .string()
    .regex(/^\d+:[\w-]+$/, 'must look like 123456:ABC-def; copy it from @BotFather')
    .optional(),
  TELEGRAM_API_ROOT: httpUrl('http://127.0.0.1:8081').default('https://api.telegram.org'),
  TELEGRAM_RATE_GLOBAL: rate.default(30),
  TELEGRAM_RATE_CHAT: rate.default(1),
  TELEGRAM_RATE_GROUP: rate.default(20),
  WEBHOOK_URL: url(/^https?$/, 'https://golare.example.org/telegram').optional(),
  WEBHOOK_SECRET: z
    .string()
    .regex(/^[\w-]{1,256}$/, 'may hold only A-Z, a-z, 0-9, _ and -, at most 256 of them')
    .optional(),
  ALLOWED_CHATS: groupIds.optional(),
  OPENAI_API_KEY: z.string().optional(),
  OPENAI_BASE_URL: httpUrl('http://127.0.0.1:8080/v1').default('https://api.openai.com/v1'),
  OPENAI_MODEL: z.string().default(DEFAULT_MODEL),
  OPENAI_PRICE_INPUT: dollars.default(0.1),
  OPENAI_PRICE_CACHED_INPUT: dollars.default(0.01),
  OPENAI_PRICE_OUTPUT: dollars.default(0.5),
  TONE_MODEL: z.string().optional(),
  GAME_BUDGET_USD: dollars.default(0.05),
  DAILY_BUDGET_USD: dollars.optional(),
  DATABASE_URL: serverUrl(
    /^postgres(ql)?:\/\//,
    'postgres://user:password@host:5432/golare',
  ).optional(),
  SUPABASE_URL: httpUrl('https://project.supabase.co').optional(),
  SUPABASE_SECRET_KEY: z.string().optional(),
  SUPABASE_SERVICE_ROLE_KEY: z.string().optional(),
  REDIS_URL: serverUrl(/^rediss?:\/\//i, 'redis://127.0.0.1:6379').optional(),
  HTTPS_PROXY: z.string().optional(),
  HTTP_PROXY: z.string().optional(),
  NO_PROXY: z.string().optional(),
  DATA_DIR: z.string().default('.golare'),
  QUICK_ROUND_SECONDS: wholeNumber(12, 43_200).default(1200),
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(0, 65_535).default(3000),
  ADMIN_TOKEN: z.string().optional(),
  WORKER_CONCURRENCY: wholeNumber(1, 1000).default(8),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
};

export const variablesSchema = z.object(variables);
export type Variables = z.infer<typeof variablesSchema>;
export type VariableName = keyof Variables;
