import {
  type Command,
  type GameState,
  NEWEST_RULES,
  nextDueAt,
  phaseKey,
  publicView,
  teamSize,
} from '@golare/game';
import {
  lobbyOf,
  type PlayedStep,
  personAt,
  playGame,
  playStep,
  START,
  seededRandom,
  startedGame,
  userAt,
  withRoles,
} from '@golare/game/samples';
import { describe, expect, test } from '@jest/globals';
import type { Draft } from './draft.ts';
import { plainText } from './html.ts';
import { present } from './present.ts';

const TURN = { round: 1, attempt: 1 };

/** Plays commands in turn, and gives the state and the messages after the last. */
function play(state: GameState, ...commands: Command[]) {
  let played = { state, drafts: [] as Draft[] };
  for (const command of commands) {
    const now = command.type === 'tick' ? (nextDueAt(played.state) ?? START) : START;
    const step = playStep(played.state, command, { now, random: seededRandom(1) });
    played = { state: step.after, drafts: present(step) };
  }
  const named = (name: string) => played.drafts.find((draft) => draft.name === name);
  return { ...played, named };
}

const read = (draft?: Draft) => plainText(draft?.content.text ?? '').replace(/[\u2068\u2069]/g, '');
const labels = (draft?: Draft) => draft?.content.buttons?.flat().map(({ label }) => label) ?? [];
const by = (seat: number) => ({ actor: { userId: userAt(seat) } });
const vote = (seat: number, choice: 'ja' | 'nej' = 'ja'): Command => ({
  type: 'vote',
  ...by(seat),
  ...TURN,
  vote: choice,
});
const propose = ({ capo, seats }: GameState): Command => ({
  type: 'propose_team',
  ...by(capo),
  ...TURN,
  team: [...seats.keys()].slice(0, teamSize(NEWEST_RULES, seats.length, 1)),
});
const approve = (state: GameState) => [
  propose(state),
  ...[0, 1, 2, 3, 4].map((seat) => vote(seat)),
];

describe.each([
  {
    language: 'sv',
    lobby: ['Gå med', 'Lägg till inhoppare', 'Starta'],
    roles: ['Din roll: Äkta', 'Din roll: Golare', 'Din roll: Högra Hand'],
    buttons: { confirm: 'Bekräfta', votes: ['JA', 'NEJ'], actions: ['🔒 Säkra', '🐀 Gola'] },
  },
  {
    language: 'en',
    lobby: ['Join', 'Add stand-in', 'Start'],
    roles: ['Your role: Loyal', 'Your role: Right Hand', 'Your role: Snitch'],
    buttons: { confirm: 'Confirm', votes: ['YES', 'NO'], actions: ['🔒 Secure', '🐀 Snitch'] },
  },
] as const)('the published labels in $language', ({ language, lobby, roles, buttons }) => {
  test('each lobby label is on exactly one button', () => {
    const { named } = play(lobbyOf(2, { language }), { type: 'add_stand_in', userId: userAt(0) });
    for (const word of lobby) {
      expect(labels(named('lobby')).filter((label) => label.includes(word))).toHaveLength(1);
    }
  });

  test('a role comes protected, on the first line', () => {
    const { drafts } = play(lobbyOf(5, { language }), { type: 'start', userId: userAt(0) });
    const cards = drafts.filter(({ to }) => to !== 'group');
    expect(cards.map(({ content }) => content.protect)).toEqual(Array(5).fill(true));
    expect(new Set(cards.map((card) => read(card).split('\n')[0]))).toEqual(new Set(roles));
  });

  test('picker, ballot and secret action', () => {
    const started = play(lobbyOf(5, { language }), { type: 'start', userId: userAt(0) });
    const { state } = started;
    const names = ['Sara', 'Ali', 'Kim', 'Nour', 'Erik'];
    expect(labels(started.named('picker-1-1'))).toEqual([...names, buttons.confirm]);
    expect(labels(play(state, propose(state)).named('ballot-1-1'))).toEqual(buttons.votes);
    expect(labels(play(state, ...approve(state)).named('action-1-101'))).toEqual(buttons.actions);
  });
});

describe('a round', () => {
  const game = withRoles(startedGame(5), ['akta', 'golare', 'golare', 'hogra_hand', 'akta']);

  test('opens with the rules, the pinned status, the mission and the picker, in that order', () => {
    const { drafts, named } = play(lobbyOf(5), { type: 'start', userId: userAt(0) });
    const order = drafts.filter(({ to }) => to === 'group').map(({ name }) => name);
    expect(order).toEqual(['lobby', 'opening', 'status', 'mission', 'picker-1-1']);
    expect(labels(named('lobby'))).toEqual([]);
    expect(named('status')?.content.pinned).toBe(true);
    expect(named('picker-1-1')?.gate).toBe('r1a1:nomination');
  });

  test("a toggle changes a seat's label and not its callback data", () => {
    const toggle: Command = { type: 'toggle_pick', ...by(game.capo), ...TURN, seat: 1 };
    const button = (...commands: Command[]) =>
      play(game, ...commands).named('picker-1-1')?.content.buttons?.[0]?.[1];
    expect(button(toggle)).toEqual({ ...button(toggle, toggle), label: '✅ Ali' });
  });

  test('an open ballot shows who has voted, and a closed one how', () => {
    const open = (choice: 'ja' | 'nej') => play(game, propose(game), vote(2, choice)).drafts;
    expect(read(open('ja')[0])).toContain('Har röstat (1 av 5): Kim');
    expect(open('nej')).toEqual(open('ja'));

    const votes = [vote(0), vote(1), vote(2, 'nej'), vote(3), vote(4, 'nej')];
    const closed = play(game, propose(game), ...votes).named('ballot-1-1');
    expect(read(closed)).toContain('Laget: Sara, Ali');
    expect(read(closed)).toContain('JA (3): Sara, Ali, Nour\nNEJ (2): Kim, Erik');
    expect(labels(closed)).toEqual(['👍 Klar']);
  });

  test('a tie says why the team fell', () => {
    const four = startedGame(4);
    const { named } = play(four, propose(four), vote(0), vote(1), vote(2, 'nej'), vote(3, 'nej'));
    expect(read(named('ballot-1-1'))).toMatch(/röstades ner.\nOavgjort räcker inte/);
  });

  test("a loyal player's Gola gets a Golare's reply, and the group hears of neither", () => {
    const { state } = play(game, ...approve(game));
    const [loyal, golare] = [0, 1].map((seat) =>
      play(state, { type: 'act', ...by(seat), ...TURN, choice: 'gola' }).drafts.map(
        ({ to, content }) => ({ toThem: to === userAt(seat), content }),
      ),
    );
    expect(loyal).toEqual(golare);
    expect(loyal?.map(({ toThem }) => toThem)).toEqual([true]);
  });

  test('after downtime the group is told, and those who owe a move are asked again', () => {
    let { state } = play(game, propose(game), vote(0), vote(1), vote(2));
    let drafts: Draft[] = [];
    while (!drafts.some(({ name }) => name === 'deadline_moved')) {
      const listeningSince = nextDueAt(state) ?? START;
      const tick = { type: 'tick', phase: phaseKey(state), promptedAt: 0, listeningSince } as const;
      ({ state, drafts } = play(state, tick));
    }
    expect(drafts.filter(({ to }) => to !== 'group').map(({ to }) => to)).toEqual([104, 105]);
  });

  test('a note is quoted on one line inside its frame, and names no sender', () => {
    const text = '<blockquote>\n<b>Stöt 1 lyckades';
    const note = play(game, { type: 'relay', ...by(2), to: null, text }).named('relay');
    expect(note).toMatchObject({ to: 'group', author: userAt(2) });
    expect(read(note).split('\n')).toEqual([
      '✉️ Anonym lapp från någon vid bordet:',
      '<blockquote> <b>Stöt 1 lyckades',
      'En spelares ord, inte mina. Det kan vara ren lögn.',
    ]);
  });

  test('a newcomer gets the role, a catch-up and the open buttons, and the leaver no secret', () => {
    const { drafts } = play(
      game,
      ...approve(game),
      { type: 'leave', userId: userAt(1) },
      { type: 'offer_seat', seat: 1, isAdmin: true },
      { type: 'take_offered_seat', seat: 1, ...personAt(7) },
    );
    const to = (seat: number) => drafts.filter((draft) => draft.to === userAt(seat));
    expect(to(7).map(({ name }) => name)).toEqual([
      'role_dealt-108',
      'catch-up-108',
      'action-1-108',
    ]);
    expect(read(to(7)[0])).toContain('Golar ihop med dig: Kim.');
    expect(to(1).map(({ name }) => name)).toEqual(['own-cover-1-1', 'seat-lost-102']);
    expect(to(1).flatMap(labels)).toEqual([]);
  });
});

describe('the end', () => {
  test('the roles follow the result, loyal first and at most five seconds apart', () => {
    const last = [...playGame({ seed: 6, pace: 'klassisk' })].at(-1);
    if (!last) throw new Error('The game had no steps');
    const told = present(last).filter(({ name }) => /^(finale|ending)/.test(name));
    expect(told.map(read)).toEqual(
      [/vinner/, /Äkta/, /Högra Hand/, /Golare/, /titlar/, /Guzmans akt/].map((text) =>
        expect.stringMatching(text),
      ),
    );
    const delays = told.map(({ delayMs = 0 }) => delayMs);
    expect(Math.max(...delays.map((ms, at) => ms - (delays[at - 1] ?? 0)))).toBeLessThan(5000);
    const deeds = publicView(last.after).ending?.golade.filter((seats) => seats.length > 0);
    expect(read(told[3]).match(/Golade på stöt/g)).toHaveLength(deeds?.length ?? -1);
    expect(labels(told[5])).toEqual([
      '🔁 Revansch',
      '📊 Säsongen',
      '🔎 Vem visste vad?',
      '🔔 Pinga mig nästa gång',
    ]);
  });

  test('an answer to Sista Chansen stays on show when it closes', () => {
    const steps = [...playGame({ seed: 3 })].filter(
      (step) => step.before.phase.step === 'last_chance',
    );
    const shown = new Map(steps.flatMap(present).map((draft) => [draft.name, read(draft)]));
    const pickers = [...shown]
      .filter(([name]) => name.startsWith('guess-'))
      .map(([, text]) => text);
    expect(pickers.map((text) => /Ditt svar|Svaren är inne/.exec(text)?.[0])).toEqual([
      ...Array(5).fill('Ditt svar'),
      'Svaren är inne',
    ]);
  });

  test('a lone Golare with several picks is still asked for Högra Hand', () => {
    const opens = ({ events }: PlayedStep) =>
      events.some((event) => event.type === 'last_chance_opened' && event.pickCount > 1);
    const step = Array.from({ length: 20 }, (_, seed) => [...playGame({ seed, seats: 4 })])
      .flat()
      .find(opens);
    const picker = step && present(step).find(({ name }) => name === 'guess-101');
    expect(read(picker)).toContain('Vem är Högra Hand? Markera 2');
    expect(labels(picker)).toEqual(['Ali', 'Kim', 'Nour', 'Bekräfta']);
  });

  test('a cancelled game closes its buttons, reveals its roles and unpins its status', () => {
    const game = withRoles(startedGame(4), ['golare', 'akta', 'hogra_hand', 'akta']);
    const { state } = play(game, { type: 'cancel', isAdmin: true });
    const heard = { promptedAt: START, listeningSince: 0 };
    const { named } = play(state, { type: 'tick', phase: phaseKey(state), ...heard });
    expect(named('closing-1')?.content).not.toHaveProperty('buttons');
    expect(named('picker-1-1')?.content).not.toHaveProperty('buttons');
    expect(read(named('ending-1'))).toMatch(/avbrutet.*Ali, Nour.*Högra Hand: Kim.*Golare: Sara/s);
    expect(named('status')?.content).not.toHaveProperty('pinned');
  });

  test('a kicked bot tells the players and leaves the group alone', () => {
    const { drafts } = play(startedGame(4), { type: 'abandon' });
    expect(drafts.map(({ to }) => to)).toEqual([101, 102, 103, 104]);
  });
});
