import { readFileSync } from 'node:fs';
import { clockTimesOf, LANGUAGES, NEWEST_RULES } from '@golare/game';
import { expect, test } from '@jest/globals';
import { percent } from '../languages/percent.ts';
import { rulesPage } from './guide.ts';

const TIMES_PAGE = 5;
const doc = readFileSync(new URL('../../../../docs/rules.md', import.meta.url), 'utf8');
const [daytime, evening, slow] = ['daytime', 'evening', 'slow'].map((preset) =>
  clockTimesOf(NEWEST_RULES, preset),
);

test('docs/rules.md gives every table of the newest edition', () => {
  for (const { seats, golare, teamSizes, ...odds } of NEWEST_RULES.tables) {
    const rates = [odds.clueAccuracy, odds.investigationAccuracy].map((o) => `${percent(o)}%`);
    expect(doc).toContain(`| ${[seats, golare, teamSizes.join(' '), ...rates].join(' | ')} |`);
  }
});

test("docs/rules.md gives the rules' times of day", () => {
  const cellsOf = (day) => ({
    'The round opens': day.from,
    'Team due, by attempt': day.teamDue,
    'Vote closes, by attempt': day.voteCloses,
    'Secret actions due': day.actionsDue,
    'Or, if later, minutes after approval': day.leastActionMinutes,
    Reveal: day.until,
    'Guzman whispers': day.slots.whisper,
    'Guzman may speak in the group': day.slots.remark,
    'Minutes for Sista Chansen': day.lastChanceMinutes,
  });
  const columns = [daytime, evening].map(cellsOf);
  for (const row of Object.keys(columns[0])) {
    const cells = columns.map((column) => [column[row]].flat().join(', '));
    expect(doc).toContain(`| ${row} | ${cells.join(' | ')} |`);
  }
  expect(doc).toContain(`one whole evening, ${slow.from} to ${slow.until}`);
});

test.each(LANGUAGES)('/regler gives them too, in order, in %s', (language) => {
  const timesOf = ({ from, until, teamDue, voteCloses, actionsDue }) => [
    ...[from, until, teamDue[0], voteCloses[0]],
    ...[...teamDue.slice(1), ...voteCloses.slice(1), actionsDue, until],
  ];
  expect(rulesPage(language, TIMES_PAGE).text.match(/\d\d:\d\d/g)).toEqual([
    ...[daytime, evening].flatMap(timesOf),
    ...[slow.from, slow.until, slow.until],
  ]);
});
