import { type GameState, OPTIONAL_ROLES, type Role, rulesOf } from '@golare/game';
import {
  type GameOptions,
  lobbyOf,
  type PlayedStep,
  playGame,
  playStep,
  START,
  seededRandom,
  userAt,
} from '@golare/game/samples';
import { describe, expect, test } from '@jest/globals';
import type { Content } from './draft.ts';
import { plainText } from './html.ts';
import { present } from './present.ts';
import { rulesPage } from './replies/guide.ts';

const read = (content?: Content | null) =>
  plainText(content?.text ?? '').replace(/[\u2068\u2069]/g, '');
const shown = (step: PlayedStep | undefined, name: string) =>
  (step ? present(step) : []).find((draft) => draft.name === name)?.content;
const having = (type: string) => (step: PlayedStep) => step.events.some((e) => e.type === type);

function lobbyAfterSwitch(lobby: GameState, on: boolean): Content | undefined {
  const command = { type: 'switch_role', userId: userAt(0), role: 'livvakt', on } as const;
  return shown(playStep(lobby, command, { now: START, random: seededRandom(1) }), 'lobby');
}

test('the lobby says which optional roles are in play, and its buttons switch them back', () => {
  const on = lobbyAfterSwitch(lobbyOf(6), true);
  expect(read(on)).toContain('Extraroller i spel\n• Livvakt är lojal');
  expect(on?.buttons?.flat()).toContainEqual({
    label: '✅ Livvakt',
    data: 'switchRole:TestGame0001:livvakt:no',
  });
  const off = lobbyAfterSwitch(lobbyOf(6, { optionalRoles: ['livvakt'] }), false);
  expect(read(off)).toContain('Inga extraroller');
});

describe('the role cards at a table with every role', () => {
  const deal = [...playGame({ seats: 9, optionalRoles: OPTIONAL_ROLES })].find(
    having('game_started'),
  );
  const seats = deal?.after.seats ?? [];
  const seatOf = (role: Role) => seats.findIndex((seat) => seat.role === role);
  const nameOf = (role: Role) => seats[seatOf(role)]?.label;
  const card = (role: Role) => read(shown(deal, `role_dealt-${userAt(seatOf(role))}`));

  test.each([
    ['kameleont', 'Din roll: Golare\nExtraroll: Kameleont\n', [nameOf('golare')]],
    ['mullvad', 'Din roll: Golare\nExtraroll: Mullvad\n', []],
    ['golare', 'Din roll: Golare\n\n', [nameOf('kameleont')]],
    ['livvakt', 'Din roll: Äkta\nExtraroll: Livvakt\n', [nameOf('hogra_hand')]],
    ['hogra_hand', 'Din roll: Högra Hand\n\n', [seats[deal?.after.tipOff ?? -1]?.label]],
    ['akta', 'Din roll: Äkta\n\n', []],
  ] as const)('%s opens with its kind, and names only whom it knows', (role, opening, known) => {
    expect(card(role).slice(0, opening.length)).toBe(opening);
    expect(seats.map(({ label }) => label).filter((name) => card(role).includes(name))).toEqual(
      known,
    );
  });
});

test.each([
  [['kameleont'], true],
  [['mullvad'], false],
] as const)(
  'with %j, Högra Hand and whoever asks are warned of a Kameleont: %s',
  (optionalRoles, isWarned) => {
    const context = { now: START, random: seededRandom(1) };
    const deal = playStep(
      lobbyOf(6, { optionalRoles }),
      { type: 'start', userId: userAt(0) },
      context,
    );
    const seat = deal.after.seats.findIndex(({ role }) => role === 'hogra_hand');
    const userId = userAt(seat);
    const ask = { type: 'investigate', actor: { userId }, target: (seat + 1) % 6 } as const;
    const told = [
      shown(deal, `role_dealt-${userId}`),
      shown(playStep(deal.after, ask, context), `investigation_answered-${userId}`),
    ].map(read);
    expect(told).toEqual(Array(2).fill(expect.stringContaining('alltid sant')));
    expect(told.map((text) => text.includes('Kameleont'))).toEqual([isWarned, isWarned]);
  },
);

describe('Sista Chansen', () => {
  const opening = (options: GameOptions) =>
    [...playGame({ seats: 9, ...options })].find(having('last_chance_opened'));

  test('asks every role in the same words', () => {
    const step = opening({ optionalRoles: OPTIONAL_ROLES });
    const asked = step?.after.seats.map((_, seat) => read(shown(step, `guess-${userAt(seat)}`)));
    expect([...new Set(asked)]).toEqual([expect.stringMatching(/Lojala:.*Golare:.*Markera 3/s)]);
  });

  test("is announced by the game's own edition", () => {
    expect(read(shown(opening({}), 'last-chance'))).toContain('båda sidor');
    expect(read(shown(opening({ edition: 1 }), 'last-chance'))).toContain('Bara den gissande');
  });

  test('ends with both answers, and with what they led to', () => {
    const verdicts = Array.from({ length: 40 }, (_, seed) => {
      const result = read(shown([...playGame({ seed })].at(-1), 'finale'));
      expect(result).toMatch(/Golarna pekade ut/);
      expect(result).toMatch(/De lojala pekade ut/);
      const verdict = result.split('\n').at(-1) ?? '';
      expect(verdict.startsWith('Båda hade rätt')).toBe(result.match(/Rätt!/g)?.length === 2);
      return verdict;
    });
    expect(new Set(verdicts).size).toBe(4);
  });
});

test.each([
  ['sv', /båda sidor|Från 5 spelare får|Kameleont|60–/g],
  ['en', /both sides|From 5 players,|Chameleon|60–/g],
] as const)(
  'the %s rules tell of a mechanic only in an edition that has it',
  (language, mechanics) => {
    const told = (edition: number) =>
      [0, 1, 2, 3, 4].map((page) => read(rulesPage(language, page, rulesOf({ edition })))).join();
    expect(told(1).match(mechanics)).toBeNull();
    expect(new Set(told(2).match(mechanics)).size).toBe(4);
  },
);
