import { UserError } from '@golare/runtime';

const UNIT_MS = { m: 60_000, h: 3_600_000, d: 86_400_000 };
const DAYS_AGO = new Map([
  ['today', 0],
  ['yesterday', 1],
]);
const AGO = /^(\d{1,5})([mhd])$/;
const DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;

/** The times of a search, as they were typed. A day is a UTC day, as in the list. */
export interface TimeWords {
  readonly since?: string;
  readonly until?: string;
  readonly day?: string;
}

export function timeSpanOf(words: TimeWords, now: number): { since?: number; until?: number } {
  if (words.day !== undefined) {
    const since = startOfDay(timeOf(words.day, now));
    return { since, until: since + UNIT_MS.d };
  }
  const [since, until] = [words.since, words.until].map((text) =>
    text === undefined ? undefined : timeOf(text, now),
  );
  if (since !== undefined && until !== undefined && since >= until) {
    throw new UserError('--since must be earlier than --until. For one whole day, use --day.');
  }
  return { since, until };
}

function startOfDay(time: number): number {
  return time - (time % UNIT_MS.d);
}

function timeOf(text: string, now: number): number {
  const daysAgo = DAYS_AGO.get(text.toLowerCase());
  if (daysAgo !== undefined) return startOfDay(now) - daysAgo * UNIT_MS.d;
  const [, amount, unit] = AGO.exec(text) ?? [];
  if (unit) return Math.floor(now) - Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS];

  const [, date = '', clock = '00:00', zone = 'Z'] = DATE.exec(text) ?? [];
  const time = Date.parse(`${date}T${clock}${zone}`);
  // A date such as 30 February would be parsed as one in March.
  if (!Number.isNaN(time) && new Date(date).toISOString().startsWith(date)) return time;
  throw new UserError(
    `${text} is no time. Give today, yesterday, 30m, 6h, 2d, 2027-01-18 or 2027-01-18T13:00.`,
  );
}
