import { LANGUAGES, makeLabel } from '@golare/game';
import { plainText } from '../html.ts';
import { faultsOf } from '../sendable.fixture.ts';
import { ownRecordReply, recordSwitch } from './own-record.ts';
import { closeSeasonOutcome, closeSeasonQuestion, seasonReply } from './season.ts';

const AWKWARD = ['<b>A&B', '\u202eKim', 'Ali är Golare!', 'W'.repeat(64), 'محمد', '👨‍👩‍👧‍👦', 'ㅤ'];
const shown = (html) => plainText(html).replace(/[\u2068\u2069]/g, '');

function totals(name, wins, games) {
  const sides = { ligan: { games: games - 1, wins }, aina: { games: 1, wins: 0 } };
  const titles = [{ id: 'crocodileTears', times: wins }];
  return { name: makeLabel({ name }, []), wins, games, sides, titles };
}
const seasonOf = (players, number = 1, current = number) => ({
  number,
  current,
  won: { ligan: 2, aina: 1 },
  players,
});

test('the text has the facts of the picture', () => {
  const reply = seasonReply('sv', seasonOf([totals('Ali', 1, 3), totals('Sara', 2, 3)]));
  expect(shown(reply.text)).toBe(`📊 Statistik för säsong 1, 3 spel
Segrar: Ligan 2 – 1 Aina

1. Sara: 2 segrar på 3 spel (Ligan 2/2, Aina 0/1) 🎖 Krokodiltårar ×2
2. Ali: 1 seger på 3 spel (Ligan 1/2, Aina 0/1) 🎖 Krokodiltårar`);
  expect(reply.picture.season.rows.map(({ name }) => name)).toEqual(['Sara', 'Ali']);
});

test('a closed season crowns its leader, and cannot be closed again', () => {
  const reply = seasonReply('sv', seasonOf([totals('Sara', 2, 3)], 1, 2));
  expect(shown(reply.picture.caption)).toContain('Mästare: Sara, med 2 segrar på 3 spel.');
  expect(reply.buttons).toEqual([]);
});

test.each(LANGUAGES)('in %s, forty awkward names fit one message of thirty rows', (language) => {
  const players = Array.from({ length: 40 }, (_, at) => totals(AWKWARD[at % 7], 100, 999));
  const season = seasonOf(players, 2);
  const own = { ...players[0], chatId: -1, title: '<i>\u202e', partners: players };
  const table = seasonReply(language, season);
  expect(table.picture.season.rows).toHaveLength(30);
  expect(table.picture.caption).toMatch(/ 10 (till|more)/);
  const contents = [
    table,
    seasonReply(language, seasonOf([])),
    closeSeasonQuestion(language, 2),
    closeSeasonOutcome(language, { ...season, current: 3 }),
    ownRecordReply(language, [own]),
    ...[null, true, false].map((keepsRecord) =>
      recordSwitch(language, { ...own, keepsRecord }, own),
    ),
  ];
  expect(contents.flatMap(faultsOf)).toEqual([]);
});
