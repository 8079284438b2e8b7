import { finishedGame, userAt } from '../samples.ts';
import { given } from '../table.fixture.ts';
import { publicView } from '../views/public-view.ts';
import { TITLE_IDS } from './title-ids.ts';
import { hasEarned, titlesOf } from './titles.ts';

const ballot = (changes = {}) => ({
  result: 'success',
  causedKaos: false,
  hadGolare: false,
  golaCount: 0,
  votes: { ja: 4, nej: 2 },
  vote: 'ja',
  wasCapo: false,
  went: false,
  golade: false,
  ...changes,
});
const failed = (changes) => ballot({ result: 'fail', hadGolare: true, golaCount: 1, ...changes });
const gola = (changes) => failed({ went: true, golade: true, ...changes });
const no = (changes) => ballot({ result: 'rejected', vote: 'nej', ...changes });
const [SAT_OUT, SECURED, WARNED] = [ballot(), ballot({ went: true }), failed({ vote: 'nej' })];
const TIED = { hadGolare: true, votes: { ja: 3, nej: 3 } };

const loyal = (...ballots) => ({
  side: 'ligan',
  won: true,
  isHograHand: false,
  ballots,
  namedBy: { ligan: null, aina: null },
  pointsToWin: 3,
});
const golare = (...ballots) => ({ ...loyal(...ballots), side: 'aina' });
const lost = (conduct) => ({ ...conduct, won: false });
const named = (conduct, by) => ({ ...conduct, namedBy: { ...conduct.namedBy, ...by } });
const HOGRA_HAND = { ...loyal(), isHograHand: true };

// What earns each title, and then what only just does not.
const CASES = {
  loneNo: [loyal({ ...WARNED, votes: { ja: 5, nej: 1 } }), loyal(WARNED)],
  serialSnitch: [
    golare(gola(), SAT_OUT, gola()),
    golare(gola()),
    golare(gola(), gola(), SECURED),
    lost(golare(gola(), gola())),
  ],
  crocodileTears: [golare(gola({ vote: 'nej' })), golare(gola(), WARNED)],
  cleanHands: [golare(SECURED), golare(gola()), lost(golare(SECURED)), loyal(SECURED)],
  doubleBooked: [golare(gola({ golaCount: 2 })), golare(gola()), loyal(failed({ golaCount: 2 }))],
  arsonist: [golare(no({ causedKaos: true })), golare(no()), loyal(no({ causedKaos: true }))],
  sleeper: [
    golare(SECURED, gola()),
    golare(gola(), SECURED),
    golare(gola({ result: 'success' }), gola()),
  ],
  nose: [loyal(WARNED, SAT_OUT, WARNED), loyal(WARNED), loyal(WARNED, WARNED, failed())],
  insideJob: [golare(gola({ wasCapo: true })), golare(failed({ wasCapo: true }), gola())],
  invisible: [named(golare(gola()), { ligan: false }), golare(gola())],
  bouncer: [
    loyal(no(TIED)),
    loyal(no({ ...TIED, votes: { ja: 2, nej: 4 } })),
    loyal(no({ ...TIED, hadGolare: false })),
    loyal(no({ ...TIED, causedKaos: true })),
  ],
  rock: [
    loyal(SECURED, SECURED, SECURED),
    loyal(SECURED, SECURED, SECURED, failed({ went: true })),
  ],
  closer: [
    loyal(SAT_OUT, SAT_OUT, failed(), ballot({ wasCapo: true })),
    loyal(SAT_OUT, failed(), ballot({ wasCapo: true }), SAT_OUT),
  ],
  shadow: [named(HOGRA_HAND, { aina: false }), HOGRA_HAND],
  burned: [named(HOGRA_HAND, { aina: true }), named(loyal(), { aina: true })],
  decoy: [named(loyal(), { aina: true }), named(HOGRA_HAND, { aina: true })],
  scapegoat: [named(loyal(), { ligan: true }), named(golare(), { ligan: true })],
  jinx: [
    loyal(failed({ went: true }), failed({ went: true })),
    loyal(failed({ went: true }), failed()),
  ],
  blueEyed: [loyal(failed(), failed()), loyal(failed(), failed(), ballot({ vote: null }))],
  brakePad: [loyal(no(), no(), no(), no(), SAT_OUT), loyal(no(), no(), no())],
  benchWarmer: [loyal(SAT_OUT, SAT_OUT, failed()), loyal(SAT_OUT, SAT_OUT, no())],
};

test.each(TITLE_IDS)('%s is earned, and not by a near miss', (id) => {
  const [earned, ...missed] = CASES[id].map((conduct) => hasEarned(id, conduct));
  expect([earned, new Set(missed)]).toEqual([true, new Set([false])]);
});

test('titles come from the moves of a played game, and only once it is won', () => {
  const game = given(5).propose(4).vote('nej', 2).vote('ja', 0, 1, 3, 4).waitFor('actions');
  game.act(4, 'gola').waitFor('reveal').waitOutPhase().jobs('fail');
  expect(titlesOf(game.view)).toEqual(Array(5).fill(null));
  game.jobs('fail').waitFor('ended');
  expect(titlesOf(game.view)).toEqual(['jinx', 'jinx', 'loneNo', 'cleanHands', 'serialSnitch']);
});

test('no title goes to a stand-in, or to someone whom one has covered', () => {
  const game = given(5).jobs('fail', 'fail', 'fail');
  game.play({ type: 'leave', userId: userAt(4) });
  expect(titlesOf(game.waitFor('ended').view)[4]).toBeNull();
  expect(titlesOf(publicView(finishedGame({ standIns: 4 }))).slice(2)).toEqual(Array(4).fill(null));
});
