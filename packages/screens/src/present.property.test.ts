import {
  type Command,
  decide,
  type GameState,
  OPTIONAL_ROLES,
  type OptionalRole,
  type Role,
  recipientOf,
  sideOf,
} from '@golare/game';
import { seededRandom, startedGame, withRoles } from '@golare/game/samples';
import { pictureSchema } from '@golare/recap';
import { describe, expect, test } from '@jest/globals';
import type { Draft } from './draft.ts';
import { AWKWARD_NAMES, eventfulGame } from './eventful-game.fixture.ts';
import { present, type Transition } from './present.ts';
import { fullRevealReply } from './replies/full-reveal.ts';
import { historyReply } from './replies/history.ts';
import { groupStatus, seatMenu } from './replies/seat-menus.ts';
import { faultsOf } from './sendable.fixture.ts';

const WINNER = /Ligan vinner|Aina vinner|The Gang wins|The Cops win/i;
const SEEDS = Array.from({ length: 14 }, (_, seed) => seed);

const MIXES: Readonly<Record<number, readonly OptionalRole[]>> = {
  7: ['mullvad', 'livvakt'],
  8: ['kameleont'],
  10: OPTIONAL_ROLES,
};

/** Every table size, in both languages and at both paces, and some with optional roles. */
function setupFor(seed: number) {
  return {
    seed,
    seats: 4 + (seed % 7),
    optionalRoles: MIXES[4 + (seed % 7)] ?? [],
    language: seed % 2 === 0 ? 'sv' : 'en',
    pace: seed % 4 < 2 ? 'snabb' : 'klassisk',
    names: [...AWKWARD_NAMES.slice(seed % 10), ...AWKWARD_NAMES],
  } as const;
}

const inGroup = (drafts: Draft[]) => drafts.filter(({ to }) => to === 'group');

describe('eventful games with awkward names', () => {
  const games = SEEDS.map((seed) =>
    [...eventfulGame(setupFor(seed))].map((step) => ({ ...step, drafts: present(step) })),
  );
  const steps = games.flat();

  test('reach the corners that the other tests rely on', () => {
    const seen = new Set<string>(steps.flatMap(({ events }) => events.map(({ type }) => type)));
    const corners = [
      ...['relay_accepted', 'clue_found', 'investigation_answered', 'game_paused'],
      ...['seat_covered', 'seat_reclaimed', 'seat_handed_over', 'deadline_moved'],
      ...['nomination_timed_out', 'group_reminded', 'guess_toggled', 'host_changed'],
      'seat_ready',
    ];
    expect(corners.filter((type) => !seen.has(type))).toEqual([]);
  });

  test('Telegram would accept every message', () => {
    expect(steps.flatMap(({ drafts }) => drafts.flatMap((d) => faultsOf(d.content)))).toEqual([]);
  });

  test('Telegram would accept every answer to a command', () => {
    const topics = ['role', 'status', 'relay', 'watch', 'investigate'] as const;
    const answers = steps
      .filter((_, index) => index % 7 === 0)
      .flatMap(({ after }, index) => [
        groupStatus(after),
        historyReply(after),
        ...topics.map((topic) => seatMenu(after, index % after.seats.length, topic)),
      ]);
    expect(answers.flatMap(faultsOf)).toEqual([]);
  });

  test('no two messages of one command share a name, and each follows one that exists', () => {
    for (const { drafts, events } of steps) {
      const names = drafts.map(({ name }) => name);
      expect(new Set(names).size).toBe(names.length);
      if (events.some(({ type }) => type === 'actions_opened' || type === 'last_chance_opened')) {
        expect(names).toEqual(expect.arrayContaining(drafts.flatMap(({ after }) => after ?? [])));
      }
    }
  });

  test('a secret goes only to someone who plays a seat now', () => {
    const strays = steps.flatMap(({ drafts, after }) => {
      const playing = after.seats.map((_, seat) => recipientOf(after, seat));
      return drafts.filter(({ to, content }) => content.protect && !playing.includes(Number(to)));
    });
    expect(strays).toEqual([]);
  });

  test("a partners' note reaches the people who are its sender's partners, and no others", () => {
    const readers = steps.flatMap(({ events: [event], after, drafts }) => {
      if (event?.type !== 'relay_accepted' || event.to !== 'partners') return [];
      const knowsOthers = (seat: number) => /golare|kameleont/.test(after.seats[seat]?.role ?? '');
      const partners = [...after.seats.keys()]
        .filter((seat) => seat !== event.seat && knowsOthers(seat) && knowsOthers(event.seat))
        .flatMap((seat) => recipientOf(after, seat) ?? []);
      expect(drafts.map(({ to }) => to)).toEqual([recipientOf(after, event.seat), ...partners]);
      return partners.length;
    });
    expect(readers).toEqual(expect.arrayContaining([0, 1]));
  });

  test('when a game is over, no button is left but those of the recap', () => {
    for (const game of games) {
      const shown = new Map(game.flatMap(({ drafts }) => drafts.map((d) => [d.name, d] as const)));
      // Nothing can be edited in a chat that has blocked the bot.
      const blockers = game.flatMap(({ command }) =>
        command.type === 'player_lost' ? command.userId : [],
      );
      const withButtons = [...shown.values()].filter(
        ({ to, content }) => content.buttons && !blockers.includes(Number(to)),
      );
      expect(withButtons.map(({ name }) => name)).toEqual([expect.stringMatching(/^ending-/)]);
    }
  });

  test('one message declares the winner, when the game ends', () => {
    for (const game of games) {
      const declaring = game.flatMap(({ drafts, after }) =>
        drafts
          .filter(({ content }) => WINNER.test(content.text + content.picture?.caption))
          .map(({ to }) => [to, after.phase.step]),
      );
      const phase = game.at(-1)?.after.phase;
      const won = phase?.step === 'ended' && phase.winner !== null;
      expect(declaring).toEqual(won ? [['group', 'ended']] : []);
    }
  });

  test('a round whose first team passes leaves room for two remarks in eight messages', () => {
    const askedFor =
      /^(relay|investigations|game_|seat_|cover-|offer-|closing-|host_|deadline_|status)/;
    const counts = games.flatMap((game) => {
      const posts = game.flatMap(({ drafts, after }, index) =>
        inGroup(drafts)
          .filter(({ name }) => !askedFor.test(name) && !/^(last-chance|finale|ending)/.test(name))
          .map(({ name, editable }) => [after.rounds.length, editable ? name : index + name]),
      );
      // A message belongs to the round in which it was first sent, whenever it is edited.
      const roundOf = new Map(posts.toReversed().map(([round, name]) => [name, round]));
      return (game.at(-1)?.after.rounds ?? [])
        .filter(({ number, attempts }) => number > 1 && attempts[0]?.result === 'approved')
        .map(({ number }) => [...roundOf.values()].filter((round) => round === number).length);
    });
    // Mission, picker, ballot and reveal, and two of the two reminders and Klar.
    expect(counts.length).toBeGreaterThan(10);
    expect(Math.max(...counts)).toBeLessThanOrEqual(6);
  });

  test('the history can be drawn, and has every attempt that has closed', () => {
    for (const { before } of games.flatMap((game) => game.at(-1) ?? [])) {
      const { text, picture } = historyReply(before);
      const drawn = pictureSchema.parse(picture);
      const closed = before.rounds.flatMap(({ attempts }) => attempts);
      const columns = 'history' in drawn ? drawn.history.rounds.flatMap((r) => r.attempts) : [];
      expect(columns.map(({ team }) => team)).toEqual(closed.map(({ team }) => team));
      expect(text.match(/^\d\. /gm)).toHaveLength(closed.length);
      expect(text.split('<b>').length).toBeLessThan(100);
    }
  });

  test('the full reveal comes only at the end, with a line for each Spaning and watch', () => {
    for (const game of games) {
      const [reveal, ...others] = game.flatMap(({ after }) => fullRevealReply(after) ?? []);
      const { text = '' } = reveal ?? {};
      const told = (type: string) =>
        game.flatMap(({ events }) => events).filter((e) => e.type === type);
      expect([faultsOf({ text }), others]).toEqual([[], []]);
      expect(text.match(/^🔎 \u2068/gmu) ?? []).toHaveLength(told('investigation_answered').length);
      expect(text.match(/^👀/gmu) ?? []).toHaveLength(told('watch_placed').length);
    }
  });

  test('every game ends with a recap that can be drawn', () => {
    for (const game of games) {
      const pictures = game.flatMap(({ drafts }) => drafts.flatMap((d) => d.content.picture ?? []));
      expect(pictures.map((picture) => pictureSchema.safeParse(picture).error)).toEqual([
        undefined,
      ]);
    }
  });
});

describe('swapping the roles', () => {
  /** Their wording follows from a role by design. */
  const TELLS_OF_ROLES = /^(role_dealt|investigation_answered|catch-up)/;
  const masked = (draft: Draft) =>
    TELLS_OF_ROLES.test(draft.name) ? { ...draft, content: { ...draft.content, text: '' } } : draft;
  /** What a step sends, but for the notes that partners get. A test above checks who those are. */
  const shown = (step: Transition) =>
    present(step)
      .filter(({ name }) => !name.startsWith('partner-note-'))
      .map(masked);

  /** One Golare stays put at the larger tables, so that jobs can still fail. */
  function swapped(roles: Role[]): Role[] {
    const kept = roles.length > 4 ? roles.indexOf('golare') : -1;
    const [first, ...rest] = roles.filter((_, seat) => seat !== kept);
    const moved = first ? [...rest, first] : [];
    return kept < 0 ? moved : moved.toSpliced(kept, 0, 'golare');
  }

  test.each(SEEDS.slice(0, 7))('changes no message before Sista Chansen: seed %i', (seed) => {
    const { seats, ...setup } = setupFor(seed);
    const dealt = startedGame(seats, setup);
    const roles = dealt.seats.map(({ role }) => role ?? 'akta');
    const others = swapped(roles);
    const turned = (seat: number) =>
      sideOf(roles[seat] ?? 'akta') !== sideOf(others[seat] ?? 'akta');
    const censor = (command: Command, state: GameState): Command => {
      if (command.type !== 'act') return command;
      const { actor } = command;
      const seat =
        'standIn' in actor
          ? actor.standIn
          : state.seats.findIndex((s) => s.userId === actor.userId);
      return turned(seat) ? { ...command, choice: 'sakra' } : command;
    };
    expect(others).not.toEqual(roles);

    let twin = withRoles(dealt, others);
    for (const step of eventfulGame({ seats, ...setup, censor })) {
      if (step.before.phase.step === 'last_chance' || step.after.phase.step === 'ended') break;
      const { command, now } = step;
      const decision = decide(twin, command, { now, random: seededRandom(step.seed) });
      if (!decision.ok) throw new Error(`Only the twin was refused: ${decision.refusal.code}`);
      const mirrored = { before: twin, after: decision.state, events: decision.events, command };
      expect(shown(mirrored)).toEqual(shown(step));
      twin = decision.state;
      expect(historyReply(twin)).toEqual(historyReply(step.after));
    }
    for (const seat of twin.seats.keys()) {
      for (const topic of ['relay', 'watch', 'investigate'] as const) {
        expect(seatMenu(twin, seat, topic)).toEqual(seatMenu(withRoles(twin, roles), seat, topic));
      }
    }
  });
});
