import { type VariableName, variables } from './settings-schema.ts';

/** The kind of process that is about to run, which decides what settings are required. */
export type ProcessKind = 'start' | 'gateway' | 'worker' | 'tool';

export type Given = Partial<Record<VariableName, string>>;

/** What one busy round sends: to its group, edits included, and to all of its chats. */
const GROUP_CALLS_A_ROUND = 30;
const ALL_CALLS_A_ROUND = 90;

function roundTooShort(given: Given): string | null {
  const [seconds, global, chat, group] = (
    [
      'QUICK_ROUND_SECONDS',
      'TELEGRAM_RATE_GLOBAL',
      'TELEGRAM_RATE_CHAT',
      'TELEGRAM_RATE_GROUP',
    ] as const
  ).map((name) => variables[name].safeParse(given[name]).data);
  if (!seconds || !global || !chat || !group) return null;
  const least = Math.ceil(
    Math.max(GROUP_CALLS_A_ROUND / Math.min(chat, group / 60), ALL_CALLS_A_ROUND / global),
  );
  if (seconds >= least) return null;
  return (
    `QUICK_ROUND_SECONDS=${seconds} is too short to send a round within the rate limits; ` +
    `use ${least} or more, or raise the TELEGRAM_RATE_* settings on a server that allows it`
  );
}

/** Finds settings that are each well-formed but do not fit together. */
export function findConflicts(given: Given, purpose: ProcessKind): string[] {
  const hasServer = Boolean(given.DATABASE_URL ?? given.SUPABASE_URL);
  const hasSupabaseKey = Boolean(given.SUPABASE_SECRET_KEY ?? given.SUPABASE_SERVICE_ROLE_KEY);
  const isService = purpose !== 'tool';
  const talksToTelegram = purpose === 'gateway' || (purpose === 'start' && given.BOT_TOKEN);
  const problems = [
    given.SUPABASE_URL &&
      !hasSupabaseKey &&
      "SUPABASE_URL needs SUPABASE_SECRET_KEY; copy it from the project's API keys",
    isService &&
      hasServer &&
      !given.REDIS_URL &&
      'REDIS_URL is missing; set it beside the database server, or unset both to run embedded',
    isService &&
      !hasServer &&
      given.REDIS_URL &&
      'REDIS_URL needs DATABASE_URL or SUPABASE_URL; set one, or unset it to run embedded',
    (purpose === 'gateway' || purpose === 'worker') &&
      !hasServer &&
      !given.REDIS_URL &&
      `a separate ${purpose} needs DATABASE_URL and REDIS_URL; set them, or use \`golare start\``,
    purpose === 'gateway' && !given.BOT_TOKEN && 'BOT_TOKEN is missing; get one from @BotFather',
    talksToTelegram &&
      given.WEBHOOK_URL &&
      !given.WEBHOOK_SECRET &&
      'WEBHOOK_URL needs WEBHOOK_SECRET; set it to a long random word',
    purpose !== 'gateway' &&
      given.TONE_MODEL &&
      !given.OPENAI_API_KEY &&
      'TONE_MODEL needs OPENAI_API_KEY; set the key, or unset the model',
    talksToTelegram && roundTooShort(given),
  ];
  return problems.filter((problem) => typeof problem === 'string');
}
