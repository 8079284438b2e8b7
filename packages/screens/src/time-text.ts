export interface TimeStyle {
  readonly locale: string;
  readonly timeZone: string;
  /** A day-long round needs the weekday; a round of minutes needs the seconds. */
  readonly detail: 'weekday' | 'seconds';
}

/** Making one costs more than all the rest of a vote, and holds memory outside the heap. */
const FORMATTERS = new Map<string, Intl.DateTimeFormat>();

function formatterFor({ locale, timeZone, detail }: TimeStyle): Intl.DateTimeFormat {
  const key = `${locale} ${timeZone} ${detail}`;
  const formatter =
    FORMATTERS.get(key) ??
    new Intl.DateTimeFormat(locale, {
      timeZone,
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
      ...(detail === 'weekday' ? { weekday: 'short' } : { second: '2-digit' }),
    });
  FORMATTERS.set(key, formatter);
  return formatter;
}

/** A moment in each reader's own time. Older clients show it in the game's zone instead. */
export function timeHtml(at: number, style: TimeStyle): string {
  const fallback = formatterFor(style).format(at);
  const format = style.detail === 'weekday' ? 'wt' : 'T';
  return `<tg-time unix="${Math.floor(at / 1000)}" format="${format}">${fallback}</tg-time>`;
}

/** A round's length, which reads the same in every language. */
export function durationText(seconds: number): string {
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}
