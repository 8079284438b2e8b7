import fc from 'fast-check';
import { isSecret } from '../model/events.ts';
import { chooseMove } from '../policy/careful.ts';
import { ROLES } from '../roles.ts';
import { saboteursOf } from '../round/history.ts';
import { playGame, seededRandom } from '../samples.ts';
import { TestGame } from '../table.fixture.ts';
import { publicView } from './public-view.ts';
import { seatView } from './seat-view.ts';
import { anyTable, redealt, withOtherSecrets } from './secrets.fixture.ts';

const json = JSON.stringify;
const isRunning = (state) => publicView(state).status === 'running';

function forEveryState(check) {
  const property = fc.property(anyTable, (game) => {
    const random = seededRandom(game.seed);
    for (const { after } of playGame(game)) if (isRunning(after)) check(after, random);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
}

test('the public view is the same whatever the secrets are', () => {
  forEveryState((state, random) => {
    expect(json(publicView(withOtherSecrets(state, null, random)))).toBe(json(publicView(state)));
  });
});

test("a seat's view and its stand-in's choice are the same whatever others' secrets are", () => {
  const seen = { choices: 0, otherRoles: 0 };
  forEveryState((state, random) => {
    const seat = Math.floor(random() * state.seats.length);
    const other = withOtherSecrets(state, seat, random);
    const [view, otherView] = [state, other].map((game) => seatView(game, seat));
    expect(json(otherView)).toBe(json(view));

    const choice = chooseMove(view, seededRandom(1));
    expect(chooseMove(otherView, seededRandom(1))).toEqual(choice);
    if (choice) seen.choices++;
    if (json(other.seats) !== json(state.seats)) seen.otherRoles++;
  });
  expect(Math.min(seen.choices, seen.otherRoles)).toBeGreaterThan(300);
});

test('with the roles swapped, the group sees the same and every seat gets the same replies', () => {
  // What a Spaning says is a clue: it follows the roles, and only its asker gets it.
  const withoutAnswer = (events) => events.map((event) => ({ ...event, saysGolare: undefined }));
  let swapped = 0;
  const moved = new Set();

  const property = fc.property(anyTable, (game) => {
    const steps = [...playGame(game)].filter(({ before }) => isRunning(before));
    const end = steps.at(-1).after;
    const golare = end.rounds.flatMap((round) => saboteursOf(end, round));
    const start = steps[0].before;
    const swap = redealt(start, { fixed: [], golare }, seededRandom(game.seed));
    const tables = [new TestGame(start), new TestGame(swap)];
    if (json(swap.seats) !== json(start.seats)) swapped++;
    for (const [seat, { role }] of start.seats.entries()) {
      if (swap.seats[seat].role !== role) moved.add(role);
    }

    for (const { command, now } of steps) {
      const { actor } = command;
      const sideActions = [
        { type: 'relay', actor, to: null, text: 'hej' },
        { type: 'relay', actor, to: 'partners', text: 'hej' },
        { type: 'watch', actor, round: tables[0].turn.round, target: 0 },
        { type: 'investigate', actor, target: 0 },
      ];
      const [first, second] = tables.map((table) => {
        table.now = now;
        const events = table.play(command);
        const replies = (actor ? sideActions : []).map((attempt) => table.ask(attempt));
        return {
          view: isRunning(table.state) ? table.view : null,
          group: events.filter((event) => !isSecret(event)),
          own: withoutAnswer(events.filter(isSecret)),
          replies: replies.map((reply) => (reply.ok ? withoutAnswer(reply.events) : reply)),
        };
      });
      expect(json(second)).toBe(json(first));
      if (first.view?.phase.step === 'last_chance') break;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
  expect(swapped).toBeGreaterThan(12);
  expect(moved).toEqual(new Set(Object.keys(ROLES)));
});
