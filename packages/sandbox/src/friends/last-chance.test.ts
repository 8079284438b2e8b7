import { startBotApi } from '@golare/fake-telegram';
import { seatView, seededRandom } from '@golare/game';
import { NAMES, playGame, withRoles } from '@golare/game/samples';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { CAST } from './cast.ts';
import { Friends } from './friends.ts';
import { agreedGuess } from './last-chance.ts';
import { SuspectTally } from './suspect-tally.ts';
import { moverOf } from './tapping.ts';

const ROLES = ['akta', 'hogra_hand', 'akta', 'akta', 'golare', 'golare'];
const KIM = NAMES.indexOf('Kim');
let api;
beforeAll(async () => {
  api = await startBotApi({ now: () => 0 });
});
afterAll(() => api.close());

/** Kim and five friends in Sista Chansen. No bot answers them, so they only talk. */
function lastChance(language) {
  const step = [...playGame({ seats: 6, language })].find(
    ({ after }) => after.phase.step === 'last_chance',
  );
  const people = step.after.seats.map(({ label }) => api.person(label));
  const { seats, ...dealt } = withRoles(step.after, ROLES);
  const state = { ...dealt, seats: seats.map((seat, at) => ({ ...seat, userId: people[at].id })) };
  const human = people[KIM];
  const cast = people
    .filter((person) => person !== human)
    .map((person) => ({ ...CAST[1], name: person.name, person }));
  const group = api.group({ members: people });
  let { now } = step;
  const friends = new Friends({
    ...{ group, human, language, friends: cast },
    viewOf: async (id) => seatView(state, people.map((person) => person.id).indexOf(id)),
    clock: { now: () => now },
    random: seededRandom(1),
  });
  /** Lets the friends talk until one of them says these words, and gives that line. */
  async function until(words) {
    for (let next = now; next !== null; next = friends.nextAt()) {
      now = next;
      while (await friends.act());
      const line = group.messages.find(({ text }) => words.test(text));
      if (line) return line.text;
    }
  }
  return { state, people, until, say: (text) => human.say(group, text) };
}

const namesIn = (text) => NAMES.filter((name) => text.includes(name));

test.each([
  ['sv', /Kim, vilka tror du/, /vi markerar \w+ och/, 'och', 'är inte golare'],
  ['en', /Kim, who do you think/, /we mark (?!\.)\w+ and/, 'and', 'is not a snitch'],
])('in %s they ask the human, whose names count', async (language, asked, agreed, and, isClean) => {
  const unaided = namesIn(await lastChance(language).until(agreed));
  expect(unaided).toHaveLength(2);
  // The first of these has had some backing, which the human's word makes the most.
  const others = NAMES.slice(0, 6)
    .filter((name) => name !== 'Kim' && !unaided.includes(name))
    .reverse();

  for (const [text, sways] of [
    [`${others[0]} ${and} ${others[1]}`, true],
    [`${others[0]} ${isClean}`, false],
  ]) {
    const { until, say } = lastChance(language);
    expect(await until(asked)).toBeDefined();
    say(text);
    const marked = namesIn(await until(agreed));
    expect(marked).toHaveLength(2);
    expect(marked.some((name) => others.includes(name))).toBe(sways);
  }
});

test("the loyal mark what was agreed but never themselves, and a Golare a partner's name", async () => {
  const { state, people } = lastChance('sv');
  const suspectTally = Object.assign(new SuspectTally(), { agreed: [3, 4, 0] });
  const context = { memory: { suspectTally, isFirst: () => false }, now: () => 0 };
  const marksOf = async (seat) => {
    const mover = moverOf(context, { person: people[seat] }, seatView(state, seat));
    return (await agreedGuess(mover, [1, 2]).next()).value;
  };
  expect(await marksOf(0)).toEqual([3, 4]);
  expect(await marksOf(3)).toEqual([4, 0]);
  expect(await marksOf(5)).toEqual([1, 2]);

  people[5].tell('/start');
  const text = '🐀 Lapp från din kumpan Erik:\ndet är nour';
  await api.call('sendMessage', { chat_id: people[5].id, text });
  expect(await marksOf(5)).toEqual([3, 1]);
});
