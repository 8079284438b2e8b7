import {
  clockTimesOf,
  dayPresetSchema,
  type GameSettings,
  LANGUAGES,
  type Language,
  NEWEST_RULES,
  paceSchema,
} from '@golare/game';
import { button, inPairs } from '../buttons.ts';
import type { Button, Content } from '../draft.ts';
import { escapeHtml, lines, paragraphs } from '../html.ts';
import { PACKS } from '../languages/packs.ts';
import type { Tap } from '../taps.ts';
import { durationText } from '../time-text.ts';

/** The time zones that have a button. Any other can be typed after the command. */
const COMMON_ZONES = [
  'Europe/Stockholm',
  'Europe/Helsinki',
  'Europe/London',
  'Europe/Istanbul',
  'America/New_York',
  'America/Chicago',
  'America/Los_Angeles',
  'Asia/Dubai',
  'Asia/Bangkok',
  'Australia/Sydney',
];

const ROUND_MINUTES = [10, 20, 40, 60];

export interface SettingsPage {
  readonly current: GameSettings;
  readonly running?: GameSettings | undefined;
  readonly defaultRoundSeconds: number;
}

/** The lengths of a snabb round that a group may choose, in seconds. The operator's is among them. */
export function roundLengths(defaultSeconds: number): number[] {
  const lengths = new Set([defaultSeconds, ...ROUND_MINUTES.map((minutes) => minutes * 60)]);
  return [...lengths].sort((a, b) => a - b);
}

/** Shows what the next deal is played with, and what a `running` game keeps, if that differs. */
export function settingsMenu({ current, running, defaultRoundSeconds }: SettingsPage): Content {
  const { settings: t, words } = PACKS[current.language];
  const shown = settingLines(current.language, current);
  const kept = running ? settingLines(current.language, running) : [];
  const differing = kept.filter((line) => !shown.includes(line));
  return {
    text: paragraphs(
      t.title,
      lines(...shown),
      differing.length > 0 && lines(t.runningKeeps, ...differing),
      running ? t.noteDuringGame : t.note,
    ),
    buttons: [
      LANGUAGES.map((language) =>
        option(PACKS[language].words.languageName, language === current.language, {
          kind: 'setLanguage',
          language,
        }),
      ),
      paceSchema.options.map((pace) =>
        option(words.paces[pace], pace === current.pace, { kind: 'setPace', pace }),
      ),
      dayPresetSchema.options.map((dayPreset) =>
        option(words.days[dayPreset], dayPreset === current.dayPreset, {
          kind: 'setDay',
          dayPreset,
        }),
      ),
      roundLengths(defaultRoundSeconds).map((seconds) =>
        option(durationText(seconds), seconds === current.quickRoundSeconds, {
          kind: 'setRoundLength',
          seconds,
        }),
      ),
      [
        option(t.callOutsOn, current.callOuts, { kind: 'setCallOuts', answer: 'yes' }),
        option(t.callOutsOff, !current.callOuts, { kind: 'setCallOuts', answer: 'no' }),
      ],
      [button(t.zones, { kind: 'settings', page: 'zones' })],
    ],
  };
}

function settingLines(language: Language, settings: GameSettings): string[] {
  const { settings: t, words } = PACKS[language];
  return [
    t.language(PACKS[settings.language].words.languageName),
    t.pace(words.paces[settings.pace]),
    t.day(
      words.days[settings.dayPreset],
      words.dayInBrief(clockTimesOf(NEWEST_RULES, settings.dayPreset)),
    ),
    t.roundLength(durationText(settings.quickRoundSeconds)),
    t.callOuts(settings.callOuts),
    t.timeZone(escapeHtml(settings.timeZone)),
  ];
}

export function zoneMenu({ current }: SettingsPage): Content {
  const { settings: t } = PACKS[current.language];
  const zones = COMMON_ZONES.map((zone) =>
    option(zone, zone === current.timeZone, { kind: 'setZone', zone }),
  );
  return {
    text: t.askZone,
    buttons: [...inPairs(zones), [button(t.back, { kind: 'settings', page: 'main' })]],
  };
}

function option(label: string, chosen: boolean, tap: Tap): Button {
  return button(chosen ? `✅ ${label}` : label, tap);
}
