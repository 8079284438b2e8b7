import { readEnvFile } from './env-file.ts';
import type { LogLevel } from './logger.ts';
import { proxyFor } from './proxy.ts';
import { findConflicts, type Given, type ProcessKind } from './settings-conflicts.ts';
import { type VariableName, type Variables, variablesSchema } from './settings-schema.ts';
import { UserError } from './user-error.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** The limits on Bot API calls: per second overall, per second in a chat, per minute in a group. */
export interface TelegramRates {
  readonly global: number;
  readonly chat: number;
  readonly group: number;
}

export interface TelegramSettings {
  readonly token: string;
  readonly apiRoot: string;
  readonly proxy?: string;
  readonly rates: TelegramRates;
  readonly webhook: {
    readonly url: string;
    readonly secret: string;
    readonly proxy?: string;
  } | null;
}

export interface ModelSettings {
  readonly apiKey: string;
  readonly baseUrl: string;
  readonly proxy?: string;
  readonly model: string;
  readonly toneModel: string | undefined;
  /** The prices are in dollars per million tokens. */
  readonly prices: {
    readonly input: number;
    readonly cachedInput: number;
    readonly output: number;
  };
}

export type DatabaseSettings =
  | { readonly kind: 'embedded'; readonly dataDir: string }
  | { readonly kind: 'postgres'; readonly url: string }
  | {
      readonly kind: 'supabase';
      readonly url: string;
      readonly key: string;
      readonly proxy?: string;
    };

export interface Settings {
  /** This is null without a token, and the game then runs on the sandbox. */
  readonly telegram: TelegramSettings | null;
  /** This is null without a key, and Guzman then uses the offline voice. */
  readonly model: ModelSettings | null;
  readonly gameBudgetUsd: number;
  /** What all games may spend in a UTC day, or null for no limit. */
  readonly dailyBudgetUsd: number | null;
  /** The groups that may play, or null for all. */
  readonly allowedChats: readonly number[] | null;
  readonly database: DatabaseSettings;
  /** Supabase's Data API cannot change a schema, so migrating always takes this. */
  readonly databaseUrl: string | null;
  readonly redisUrl: string | null;
  readonly dataDir: string;
  readonly quickRoundSeconds: number;
  readonly http: {
    readonly host: string;
    readonly port: number;
    readonly adminToken: string | null;
  };
  readonly workerConcurrency: number;
  readonly logLevel: LogLevel;
  /** The settings that were set, as opposed to defaulted. */
  readonly given: ReadonlySet<VariableName>;
}

/** Reads the environment, and the `.env` file of the working folder for what that leaves unset. */
function readEnvironment(): Environment {
  return { ...readEnvFile('.env'), ...pickGiven(process.env) };
}

export const SETTING_NAMES: readonly VariableName[] = variablesSchema.keyof().options;

/** Gives the name of all that has a value in the environment or `.env`, a setting or not. */
export function namesInUse(environment?: Environment): string[] {
  const sources = environment ? [environment] : [readEnvFile('.env'), process.env];
  const entries = sources.flatMap((source) => Object.entries(source));
  return [...new Set(entries.flatMap(([name, value]) => (value?.trim() ? name : [])))];
}

function pickGiven(environment: Environment): Given {
  const given: Given = {};
  for (const name of SETTING_NAMES) {
    // Most programs also read the proxy's settings in lower case.
    const lowerCase = name.endsWith('_PROXY') ? environment[name.toLowerCase()] : undefined;
    const value = environment[name]?.trim() || lowerCase?.trim();
    if (value) given[name] = value;
  }
  return given;
}

function telegramOf(values: Variables): TelegramSettings | null {
  if (!values.BOT_TOKEN) return null;
  const { WEBHOOK_URL: url, WEBHOOK_SECRET: secret } = values;
  return {
    token: values.BOT_TOKEN,
    apiRoot: values.TELEGRAM_API_ROOT,
    proxy: proxyFor(values.TELEGRAM_API_ROOT, values),
    rates: {
      global: values.TELEGRAM_RATE_GLOBAL,
      chat: values.TELEGRAM_RATE_CHAT,
      group: values.TELEGRAM_RATE_GROUP,
    },
    webhook: url && secret ? { url, secret, proxy: proxyFor(url, values) } : null,
  };
}

function modelOf(values: Variables): ModelSettings | null {
  if (!values.OPENAI_API_KEY) return null;
  return {
    apiKey: values.OPENAI_API_KEY,
    baseUrl: values.OPENAI_BASE_URL,
    proxy: proxyFor(values.OPENAI_BASE_URL, values),
    model: values.OPENAI_MODEL,
    toneModel: values.TONE_MODEL,
    prices: {
      input: values.OPENAI_PRICE_INPUT,
      cachedInput: values.OPENAI_PRICE_CACHED_INPUT,
      output: values.OPENAI_PRICE_OUTPUT,
    },
  };
}

function databaseOf(values: Variables): DatabaseSettings {
  const key = values.SUPABASE_SECRET_KEY ?? values.SUPABASE_SERVICE_ROLE_KEY;
  const url = values.SUPABASE_URL;
  if (url && key) return { kind: 'supabase', url, key, proxy: proxyFor(url, values) };
  if (values.DATABASE_URL) return { kind: 'postgres', url: values.DATABASE_URL };
  return { kind: 'embedded', dataDir: values.DATA_DIR };
}

/** Reads and checks the settings, or throws one error that names every problem. */
export function loadSettings(
  purpose: ProcessKind = 'tool',
  environment: Environment = readEnvironment(),
): Settings {
  const given = pickGiven(environment);
  const { data: values, error } = variablesSchema.safeParse(given);
  const problems = [
    ...(error?.issues.map((issue) => `${String(issue.path[0])} ${issue.message}`) ?? []),
    ...findConflicts(given, purpose),
  ];
  if (!values || problems.length > 0) {
    throw new UserError(`Fix the settings, in the environment or .env: ${problems.join('. ')}.`);
  }
  return {
    telegram: telegramOf(values),
    model: modelOf(values),
    gameBudgetUsd: values.GAME_BUDGET_USD,
    dailyBudgetUsd: values.DAILY_BUDGET_USD ?? null,
    allowedChats: values.ALLOWED_CHATS ?? null,
    database: databaseOf(values),
    databaseUrl: values.DATABASE_URL ?? null,
    redisUrl: values.REDIS_URL ?? null,
    dataDir: values.DATA_DIR,
    quickRoundSeconds: values.QUICK_ROUND_SECONDS,
    http: { host: values.HOST, port: values.PORT, adminToken: values.ADMIN_TOKEN ?? null },
    workerConcurrency: values.WORKER_CONCURRENCY,
    logLevel: values.LOG_LEVEL,
    given: new Set(SETTING_NAMES.filter((name) => name in given)),
  };
}
