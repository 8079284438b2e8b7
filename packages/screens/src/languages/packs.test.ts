import { languageSchema, NEWEST_RULES, publicView } from '@golare/game';
import { startedGame } from '@golare/game/samples';
import { describe, expect, test } from '@jest/globals';
import { commandMenus, commandNames, parsePace } from '../commands.ts';
import { rightsReply } from '../replies/bot-rights.ts';
import { consentQuestion, consentSwitch, forgotten, privacyPolicy } from '../replies/consent.ts';
import { help, rulesPage, welcome } from '../replies/guide.ts';
import { settingsMenu, zoneMenu } from '../replies/settings.ts';
import { ScreenContext } from '../screen-context.ts';
import { faultsOf } from '../sendable.fixture.ts';
import { PACKS } from './packs.ts';

/** Every text in a part of a pack, with each blank filled by a number. */
function textsOf(part: unknown): string[] {
  if (typeof part === 'function') return [part(2, 2, 2)];
  return typeof part === 'string' ? [part] : Object.values(part as object).flatMap(textsOf);
}

describe.each(languageSchema.options)('the %s pack', (language) => {
  const pack = PACKS[language];

  test('has short, plain answers for taps', () => {
    const answers = textsOf([pack.notices, pack.refusals]);
    expect(answers.filter((text) => text.length > 200 || /[<>]/.test(text))).toEqual([]);
  });

  test('has a mission for every round, and as many rules pages as Swedish', () => {
    expect(pack.mission.prose).toHaveLength(NEWEST_RULES.maxRounds);
    expect(pack.guide.rules).toHaveLength(PACKS.sv.guide.rules.length);
  });

  test('gives the numbers of the rules that a game is played by', () => {
    const rules = { ...NEWEST_RULES, maxRounds: 77 };
    const view = publicView(startedGame(4, { language }));
    expect(new ScreenContext({ ...view, rules }).t.status.title(1)).toContain('77');
    expect(new ScreenContext(view).t.status.title(1)).not.toContain('77');
    expect(rulesPage(language, 0, rules)?.text).toContain('77');
  });

  test('mentions only its own commands', () => {
    const own = ['/start', ...Object.values(pack.commands).map(({ name }) => `/${name}`)];
    const mentioned = textsOf(pack).flatMap((text) => text.match(/(?<![<\w])\/\w+/g) ?? []);
    expect(mentioned.filter((command) => !own.includes(command))).toEqual([]);
  });

  test('has menus and pages that Telegram would accept', () => {
    const title = '<b>A&B\u202e';
    const settings = { current: startedGame(4, { language }), defaultRoundSeconds: 90 };
    const pages = [0, 1, 2, 3, 4, 5].map((page) => rulesPage(language, page) ?? { text: '' });
    const contents = [
      ...pages,
      welcome(language, 'golare_bot'),
      help(language),
      settingsMenu(settings),
      zoneMenu(settings),
      consentQuestion(language, { game: 'g', seat: null }, title),
      consentSwitch(language, { chatId: -1, title, listen: false }),
      privacyPolicy(language, 'group'),
      forgotten(language, 'chat'),
      rightsReply(language, [
        'added',
        'needsAdmin',
        'muted',
        'readyToPlay',
        'demoted',
        'hearingAgain',
      ]),
    ];
    expect(contents.flatMap(faultsOf)).toEqual([]);
    expect(rulesPage(language, pages.length)).toBeNull();
  });
});

test('the English pack has no Swedish in it', () => {
  const swedish = /[åäö]|\b(och|att|jag|du|inte|ligan|aina|gola|kaos|laget|snabb|spaning)\b/i;
  expect(textsOf(PACKS.en).filter((text) => swedish.test(text))).toEqual([]);
  const inSwedish = new Set(textsOf(PACKS.sv));
  const shared = textsOf(PACKS.en).filter((text) => inSwedish.has(text));
  expect(shared).toEqual(['status', 'Capo: 2', 'Capo']);
});

test('a command name means one thing in all languages, and fits a Telegram menu', () => {
  const ids = Object.keys(PACKS.sv.commands) as Parameters<typeof commandNames>[0][];
  const names = ids.flatMap(commandNames);
  expect(new Set(names).size).toBe(names.length);
  for (const { command, description } of commandMenus().flatMap(({ commands }) => commands)) {
    expect(`${command} ${description}`).toMatch(/^[a-z0-9_]{1,32} .{1,256}$/);
  }
});

test('a pace can be named in any language', () => {
  const paces = ['snabb', 'Quick', 'classic', 'fort'].map(parsePace);
  expect(paces).toEqual(['snabb', 'snabb', 'klassisk', null]);
});
