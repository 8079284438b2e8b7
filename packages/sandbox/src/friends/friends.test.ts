import { startBotApi } from '@golare/fake-telegram';
import { seededRandom } from '@golare/game';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { CAST } from './cast.ts';
import { Friends } from './friends.ts';
import en from './lines/en.json' with { type: 'json' };
import sv from './lines/sv.json' with { type: 'json' };

let api;
beforeAll(async () => {
  api = await startBotApi();
});
afterAll(() => api.close());

/** The topic whose pool holds a friend's line. */
function topicOf({ from, text }, language) {
  const { temperament } = CAST.find(({ name }) => name === from.first_name);
  const pools = Object.entries({ sv, en }[language][temperament]);
  const bare = text.replace(/Kim|Sara|Ali|Nour/g, '{name}');
  return pools.find(([, lines]) => lines.includes(bare))?.[0];
}

/** Kim and three friends. `look` gives the game that the friends see. */
function seat(language, look = () => null) {
  let now = 0;
  const human = api.person('Kim');
  const cast = CAST.slice(0, 3).map((traits) => ({ ...traits, person: api.person(traits.name) }));
  const people = [human, ...cast.map(({ person }) => person)];
  const group = api.group({ members: people });
  const friends = new Friends({
    group,
    friends: cast,
    human,
    language,
    viewOf: async () => look(people),
    clock: { now: () => now },
    random: seededRandom(1),
  });
  /** Lets the friends finish, and gives what they said as [name, topic, text]. */
  async function hear() {
    const from = group.messages.length;
    for (let next = now; next !== null; next = friends.nextAt()) {
      now = next;
      while (await friends.act());
    }
    const said = group.messages.slice(from).filter(({ text }) => !text.startsWith('/'));
    return said.map((line) => [line.from.first_name, topicOf(line, language), line.text]);
  }
  const say = (text, options) => human.say(group, text, options) && hear();
  return { people, group, hear, say };
}

test.each([
  ['sv', 'Sara är inte golare', 'Sara', 'thank'],
  ['sv', 'jag litar på Ali', 'Ali', 'thank'],
  ['sv', 'Nour är golare', 'Nour', 'defend'],
  ['sv', 'min spaning sa att Ali är ren', 'Ali', 'thank'],
  ['sv', 'skippa Sara den här gången', 'Sara', 'leftOut'],
  ['sv', 'bra jobbat Nour', 'Nour', 'answer'],
  ['sv', 'jag röstar nej', expect.any(String), 'holdTo'],
  ['sv', 'jobbar till fem', expect.any(String), 'seeYou'],
  ['en', 'Sara is not a snitch', 'Sara', 'thank'],
  ['en', 'my investigation said Ali is a snitch', 'Ali', 'defend'],
  ['en', "I'm loyal", expect.any(String), 'doubt'],
])('in %s, "%s" is answered', async (language, text, name, topic) => {
  const [first] = await seat(language).say(text);
  expect(first.slice(0, 2)).toEqual([name, topic]);
});

test('"du" is the friend who is answered, and trust between friends is thanked for once', async () => {
  const { people, group, hear, say } = seat('sv');
  const [, sara] = people;
  const trust = () => sara.say(group, 'jag litar på Ali');
  const replyTo = trust();
  expect((await hear()).map(([name, topic]) => [name, topic])).toEqual([['Ali', 'thank']]);
  trust();
  expect(await hear()).toEqual([]);
  expect((await say('du ljuger', { replyTo }))[0].slice(0, 2)).toEqual(['Sara', 'defend']);
});

test('in a game, a claim is disputed and only a broken promise is pointed out', async () => {
  const attempts = [];
  const { hear, say } = seat('sv', (people) => ({
    id: 'game',
    language: 'sv',
    status: 'running',
    round: 1,
    attempt: attempts.length + 1,
    phase: { step: 'vote' },
    phaseKey: 'unchanging',
    awaited: [],
    role: null,
    owes: null,
    sideActions: { watch: { refusal: 'closed' }, investigate: { refusal: 'closed' } },
    seats: people.map(({ id, name }, seat) => ({ seat, userId: id, label: name })),
    rounds: [{ number: 1, attempts }],
  }));
  await hear();
  const [rival] = await say('jag är Högra Hand');
  expect(rival[1]).toBe('rivalClaim');
  expect((await say('jag är HH sa jag'))[0].slice(0, 2)).toEqual(rival.slice(0, 2));

  for (const [vote, answers] of [
    ['ja', []],
    [null, []],
    ['nej', [[expect.any(String), 'brokeWord', expect.stringContaining('Kim')]]],
  ]) {
    await say('jag röstar ja');
    attempts.push({ number: attempts.length + 1, votes: [vote, 'nej', 'nej', 'nej'] });
    expect(await hear()).toEqual(answers);
  }
});
