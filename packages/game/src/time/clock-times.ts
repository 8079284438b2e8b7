import type { DayPreset, Rules } from '../editions/rules.ts';
import type { SlotKind } from '../model/state.ts';

/** A preset's timetable as players are told it. Times are written as `09:00`. */
export interface ClockTimes {
  readonly from: string;
  readonly until: string;
  /** The rest holds only where this is false. */
  readonly stepsTakeADate: boolean;
  /** By attempt. */
  readonly teamDue: readonly string[];
  readonly voteCloses: readonly string[];
  readonly actionsDue: string;
  readonly leastActionMinutes: number;
  readonly lastChanceMinutes: number;
  readonly slots: Readonly<Record<SlotKind, readonly string[]>>;
}

function written(minutes: number): string {
  const parts = [Math.floor(minutes / 60), Math.round(minutes % 60)];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

export function clockTimesOf(rules: Rules, preset: DayPreset): ClockTimes {
  const { day } = rules;
  const { from, until, dates, stepsTakeADate } = rules.dayPresets[preset];
  const minutesPerHour = ((until - from) * dates * 60) / day.hours;
  const at = (hour: number): string => written(from * 60 + hour * minutesPerHour);
  const slotsOf = (kind: SlotKind): string[] =>
    day.slots.filter(({ slot }) => slot === kind).map(({ hour }) => at(hour));
  return {
    from: written(from * 60),
    until: written(until * 60),
    stepsTakeADate,
    teamDue: day.teamDue.map(at),
    voteCloses: day.voteCloses.map(at),
    actionsDue: at(day.actionsDue),
    leastActionMinutes: day.actionHours.klassisk * minutesPerHour,
    lastChanceMinutes: rules.lastChanceHours * minutesPerHour,
    slots: { whisper: slotsOf('whisper'), remark: slotsOf('remark') },
  };
}
