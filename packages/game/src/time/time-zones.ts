import { IANAZone } from 'luxon';

/** Every zone changes its offset on a quarter of an hour. */
const QUARTER_MS = 15 * 60_000;
const MOST_REMEMBERED = 5000;

/** Offsets by zone and quarter. Looking one up takes longer than reading a chat line. */
const offsets = new Map<string, number>();

export function isTimeZone(name: string): boolean {
  return IANAZone.isValidZone(name);
}

/** A zone's offset from UTC at some time, in minutes. */
export function utcOffsetOf(timeZone: string, at: number): number {
  const quarter = Math.floor(at / QUARTER_MS);
  const key = `${timeZone} ${quarter}`;
  const known = offsets.get(key);
  if (known !== undefined) return known;
  const offset = IANAZone.create(timeZone).offset(quarter * QUARTER_MS);
  if (offsets.size >= MOST_REMEMBERED) offsets.clear();
  offsets.set(key, offset);
  return offset;
}
