import { LANGUAGES, type Language, type Pace, paceSchema } from '@golare/game';
import type { Button, Content } from '../draft.ts';
import { escapeHtml, lines, paragraphs } from '../html.ts';
import { PACKS } from '../languages/packs.ts';
import { button, inPairs, type Tap } from '../taps.ts';

export interface ShownSettings {
  readonly language: Language;
  readonly pace: Pace;
  readonly timeZone: string;
  readonly callOuts: boolean;
}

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

export function settingsMenu(current: ShownSettings): Content {
  const { settings: t, words } = PACKS[current.language];
  return {
    text: paragraphs(
      t.title,
      lines(
        t.language(words.languageName),
        t.pace(words.paces[current.pace]),
        t.callOuts(current.callOuts),
        t.timeZone(escapeHtml(current.timeZone)),
      ),
      t.note,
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
      [
        option(t.callOutsOn, current.callOuts, { kind: 'setCallOuts', answer: 'yes' }),
        option(t.callOutsOff, !current.callOuts, { kind: 'setCallOuts', answer: 'no' }),
      ],
      [button(t.zones, { kind: 'settings', page: 'zones' })],
    ],
  };
}

export function zoneMenu(current: ShownSettings): Content {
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
