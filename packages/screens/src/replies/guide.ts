import {
  clockTimesOf,
  dayPresetSchema,
  LANGUAGES,
  type Language,
  NEWEST_RULES,
  type Rules,
} from '@golare/game';
import { button, inPairs } from '../buttons.ts';
import { type CommandScope, MENUS } from '../commands.ts';
import type { Content } from '../draft.ts';
import { bold, lines, paragraphs } from '../html.ts';
import { PACKS, type Pack, packsFor } from '../languages/packs.ts';
import { optionalRoleLine } from '../optional-roles.ts';
import { addToGroupLink } from '../start-links.ts';

/** The answer to a bare /start. No group has chosen this reader's language, so they may. */
export function welcome(language: Language, botUsername: string): Content {
  const { guide } = PACKS[language];
  const url = addToGroupLink(botUsername);
  const otherLanguages = LANGUAGES.filter((other) => other !== language).map((other) =>
    button(PACKS[other].words.languageName, { kind: 'welcome', language: other }),
  );
  return {
    text: guide.welcome,
    buttons: [[{ label: guide.addToGroup, url }], ...inPairs(otherLanguages)],
  };
}

export function help(language: Language): Content {
  const { guide, commands } = PACKS[language];
  const menu = (scope: CommandScope): string[] =>
    MENUS[scope].map((id) => `/${commands[id].name} – ${commands[id].does}`);
  return {
    text: paragraphs(
      lines(guide.helpGroup, ...menu('group')),
      lines(guide.helpPrivate, ...menu('private')),
      guide.helpFooter,
    ),
  };
}

/** One page of the rules, with a button for each of the others. Null if there is no such page. */
export function rulesPage(
  language: Language,
  page: number,
  rules: Rules = NEWEST_RULES,
): Content | null {
  const pages = rulePages(language, rules);
  const shown = pages[page];
  if (!shown) return null;
  const others = pages.flatMap(({ title }, index) =>
    index === page
      ? []
      : [button(`${index + 1}. ${title}`, { kind: 'rules', language, page: index })],
  );
  return {
    text: paragraphs(`📖 ${bold(shown.title)} (${page + 1}/${pages.length})`, shown.body),
    buttons: inPairs(others),
  };
}

/** The answer to a DM that is neither a command nor expected. */
export function smallTalk(language: Language): Content {
  return { text: PACKS[language].guide.smallTalk };
}

function rulePages(language: Language, rules: Rules): { title: string; body: string }[] {
  const t = packsFor(rules)[language];
  const { guide } = t;
  const rows = rules.tables.map(({ seats, golare, teamSizes, ...odds }) =>
    lines(
      guide.tableRow(seats, golare, teamSizes.join(', ')),
      guide.tableOdds(odds.clueAccuracy, odds.investigationAccuracy),
    ),
  );
  const roles = rules.optionalRoles.map(
    ({ role, minSeats }) => `${optionalRoleLine(t, role)} ${guide.fromSeats(minSeats)}`,
  );
  const body = paragraphs(lines(...rows), roles.length > 0 && lines(guide.optionalRoles, ...roles));
  return [...guide.rules, { title: guide.tableTitle, body }, timesPage(t, rules)];
}

function timesPage({ times, words }: Pack, rules: Rules): { title: string; body: string } {
  const days = dayPresetSchema.options.map((preset) => {
    const day = clockTimesOf(rules, preset);
    const heading = times.day(words.days[preset], words.dayInBrief(day));
    if (day.stepsTakeADate) return lines(heading, times.stepADate(day));
    const [[team = '', ...teams], [vote = '', ...votes]] = [day.teamDue, day.voteCloses];
    const later = times.laterAttempts(teams.join(' / '), votes.join(' / '));
    return lines(heading, times.firstAttempt(team, vote), later, times.job(day));
  });
  return { title: times.title, body: paragraphs(times.klar, ...days, times.quick) };
}
