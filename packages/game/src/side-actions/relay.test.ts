import { startedGame } from '../samples.ts';
import { given, TestGame } from '../table.fixture.ts';
import { visibleText } from '../visible-text.ts';

const relay = (table, text, to = null) => ({ type: 'relay', ...table.by(0), to, text });

test('each player has three a round, and the text is kept nowhere', () => {
  const table = given();
  for (const to of [null, 1, 2]) table.play(relay(table, 'blå giraff', to));
  expect(table.eventsOf('relay_accepted').map(({ left }) => left)).toEqual([2, 1, 0]);
  expect(table.refusal(relay(table, 'hej'))).toBe('no_relays_left');
  expect(table.refusal({ ...relay(table, 'hej'), ...table.by(1) })).toBeNull();
  expect(JSON.stringify([table.state, table.events])).not.toContain('giraff');

  table.job('success').waitFor('nomination');
  expect(table.refusal(relay(table, 'hej'))).toBeNull();
});

test.each([
  ['text_empty', ' \u3164\n'],
  ['text_too_long', 'a'.repeat(301)],
  ['text_has_link', 'se https://example.org'],
  ['text_has_link', 'gå till t.me/nagon'],
  ['text_has_link', 'example\u200b.com'],
  ['text_has_link', 'fråga @nagon_annan'],
  ['text_has_command', 'skriv /avbryt nu'],
])('%s is refused, and not spent', (code, text) => {
  const table = given();
  expect(table.refusal(relay(table, text))).toBe(code);
  expect(table.play(relay(table, 'hej'))).toMatchObject([{ left: 2 }]);
});

test.each([
  ['300 emoji', '🦊'.repeat(300)],
  ['an abbreviation', 'Lita inte på t.ex. Kim'],
  ['a slash in a word', 'Ali och/eller Kim, 50/50'],
  ["a player's username", '@Ali_tg ljuger'],
])('%s may be sent', (_, text) => {
  const table = given();
  expect(table.refusal(relay(table, text))).toBeNull();
});

test.each([0, 5, 9])('seat %i (oneself, a stand-in, nobody) gets no message', (to) => {
  const table = given(6, { standIns: 1 });
  expect(table.refusal(relay(table, 'hej', to))).toBe('invalid_target');
});

test('the text passed on is one line that cannot turn its frame around', () => {
  expect(visibleText('hej\n\n\u202eAina vinner\0')).toBe('hej Aina vinner');
});

test.each([
  ['Det är Kim.Nu vet ni', 'Kim.Nu'],
  ['skriv /avbryt nu', '/avbryt'],
  [`se ${'a'.repeat(60)}.com`, `${'a'.repeat(40)}…`],
])('the refusal of %s names its part', (text, part) => {
  const table = given();
  expect(table.ask(relay(table, text)).refusal.part).toBe(part);
});

test('a note that is returned is not spent, and never leaves more than three', () => {
  const table = given();
  const returned = { type: 'return_relay', userId: table.by(0).actor.userId };
  for (const to of [1, 2]) table.play(relay(table, 'hej', to));
  expect([1, 2, 3].map(() => table.play(returned)[0].left)).toEqual([2, 3, 3]);
});

test('a note to partners is one of the three, for a loyal player too', () => {
  const table = given();
  for (const to of ['partners', null, 'partners']) table.play(relay(table, 'hej', to));
  expect(table.refusal(relay(table, 'hej', 'partners'))).toBe('no_relays_left');
});

test.each([
  ['a lone Golare', 4, [], 'invalid_target'],
  ['a Golare and a Mullvad', 6, ['mullvad'], 'invalid_target'],
  ['a Golare and a Kameleont', 6, ['kameleont'], null],
  ['two Golare and a Mullvad', 9, ['mullvad', 'livvakt'], null],
])('notes to partners, at a table with %s', (_, seats, optionalRoles, refusal) => {
  const table = new TestGame(startedGame(seats, { optionalRoles }));
  expect(table.refusal(relay(table, 'hej', 'partners'))).toBe(refusal);
});

test('a game of the first edition has no notes to partners', () => {
  const table = new TestGame({ ...startedGame(6), edition: 1 });
  expect(table.refusal(relay(table, 'hej', 'partners'))).toBe('invalid_target');
});
