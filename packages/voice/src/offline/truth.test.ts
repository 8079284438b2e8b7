import { seededRandom } from '@golare/game';
import { recordGame } from '@golare/simulation/rehearsal';
import { expect, test } from '@jest/globals';
import { COIN_TOSSERS } from '../guzman.fixture.ts';
import { deedOf } from '../languages/blanks.ts';
import { needsOf, templateOf } from '../languages/line.ts';
import { PACKS } from '../languages/packs.ts';
import { deedKeyOf } from '../planning/observation.ts';
import { observeChat } from '../planning/observe-chat.ts';
import { asHeardBy, observeSaid } from '../planning/observe-said.ts';
import { observeTable } from '../planning/observe-table.ts';
import { profileAt } from '../scene.ts';
import { holds } from './conditions.ts';
import { attemptsOf, ballotOf, FACTS, saidBy } from './facts.fixture.ts';
import { createLinePicker } from './line-picker.ts';

/** Now and then a player misses a ballot, or a Capo their turn. */
function forgetful(policy) {
  return (view, random) => (random() < 0.1 ? null : policy(view, random));
}

const policies = { ligan: forgetful(COIN_TOSSERS.ligan), aina: forgetful(COIN_TOSSERS.aina) };

/** Every fact that could be told at any moment of some seeded games, drawn or not. */
const facts = Array.from({ length: 16 }, (_, seed) =>
  recordGame({ seed, seats: 4 + (seed % 5), ...(seed % 2 && { policies }) }),
).flatMap(({ moments }) => {
  const lastRound = moments.at(-1).heard.view.round;
  return [...new Set(moments.map(({ heard }) => heard))].flatMap((scene) => {
    const said = observeSaid(scene);
    const toTargets = said.map((seen) => asHeardBy(seen.other ?? -1, seen));
    const table = observeTable(scene.view, scene.view.round);
    const all = new Set([...said, ...toTargets, ...observeChat(scene), ...table]);
    return [...all].map((seen) => ({ ...seen, scene, lastRound }));
  });
});

const described = ({ scene, ...seen }) => `${scene.view.id} ${JSON.stringify(seen)}`;
const votesOf = (fact, side) => ballotOf(fact)?.votes.filter((vote) => vote === side).length;

/** Wordings that say more than their fact does, and what must then be so. */
const CLAIMS = [
  [
    /nerröstat|röstade ner|bordet sa nej|skickade tillbaka|voted down|table said no|sent back/,
    (fact) => ballotOf(fact)?.result === 'rejected' && votesOf(fact, 'nej') >= votesOf(fact, 'ja'),
  ],
  [
    /nickade igenom|gled in i laget|nodded through|strolled onto/,
    (fact) => ballotOf(fact)?.result === 'approved',
  ],
  [
    /Ett enda nej inför|Alla tummar upp inför|röstade inte alls|solitary no|Every thumb up|cast no vote/,
    (fact) => attemptsOf(fact).filter(({ team }) => team.length > 0).length === 1,
  ],
  [
    /nästa lag|röstar nästa gång|next crew|votes next time/,
    ({ scene: { view }, lastRound }) => view.phase.step === 'nomination' || view.round < lastRound,
  ],
  [
    /om och om igen|heltidsjobb|vägrar släppa|again and again|keeps vouching|keep coming back/,
    (fact) =>
      saidBy(fact, fact.seat, /accuses|vouches/).filter(({ about }) => about === fact.other)
        .length > 2,
  ],
  [
    /drog ur sladden|till staty|inte har nåt att säga|skyltdocka|Now, nothing|nothing to say|waxwork/,
    ({ scene, seat }) => profileAt(scene, seat).stats.roundMessages === 0,
  ],
  [
    /alla snackar utom|everyone is talking but/i,
    ({ scene, seat }) =>
      scene.view.seats.every(
        (other) => other.seat === seat || profileAt(scene, other.seat).longSilence === false,
      ),
  ],
  [/lovade sitt ja|promised a yes with/, ({ promised }) => promised === 'ja'],
  [/skulle minsann rösta nej|all set to vote no/, ({ promised }) => promised === 'nej'],
  // These would own up to a sabotage, or bear out a claim that Guzman knows nothing about.
  [
    /jag som bad|för din skull|bara spel|up to it|for your sake|all an act/,
    ({ kind }) => !/job|failure|claims|reports/.test(kind),
  ],
  [/Det värsta är att det stämmer|it is accurate/, ({ lineIds }) => lineIds === undefined],
  [/vaknade i natt|upright in the night/, ({ scene, round }) => round < scene.view.round],
];

/** Every line that can tell a fact or follow it, in any language. */
function linesFor(key) {
  return Object.values(PACKS).flatMap(({ deeds, remarks, frames, gossip }) =>
    [
      [deeds[key].about, deeds[key].toFace, remarks.callOuts[key] ?? [], gossip.excuses],
      ...[frames, gossip.doubts, gossip.twists, gossip.lies].map(Object.values),
    ].flat(2),
  );
}

test('every fact that can be told is so, and the games hold each kind', () => {
  expect(facts.filter((fact) => !FACTS[deedKeyOf(fact)](fact)).map(described)).toEqual([]);
  expect(new Set(facts.map(deedKeyOf))).toEqual(new Set(Object.keys(FACTS)));
});

test.each(CLAIMS)('a line like %s is drawn only where it is true', (wording, isTrue) => {
  const drawn = Object.keys(FACTS).flatMap((key) => {
    const lines = linesFor(key).filter((line) => wording.test(templateOf(line)));
    return (lines.length > 0 ? facts : []).filter(
      (seen) =>
        deedKeyOf(seen) === key &&
        lines.some((line) => holds(needsOf(line), { scene: seen.scene, seen })),
    );
  });
  expect(drawn.length).toBeGreaterThan(0);
  expect(drawn.filter((fact) => !isTrue(fact)).map(described)).toEqual([]);
});

test('a vote from an earlier round is told with the name of its job', () => {
  const earlier = facts.filter(
    ({ kind, round, scene }) => /promise|suspect/.test(kind) && round < scene.view.round,
  );
  const random = seededRandom(1);
  expect(earlier.length).toBeGreaterThan(20);
  for (const fact of earlier.slice(0, 100)) {
    const picker = createLinePicker(
      { ...fact.scene, chat: [], usedLines: [], heardBefore: {} },
      random,
    );
    const { html } = picker.tell(fact, {
      own: deedOf(picker, fact).about,
      frames: picker.pack.frames.about,
    });
    expect(html).toContain(picker.pack.jobs[fact.round - 1].name);
  }
});
