import {
  type GameState,
  rulesOf,
  type SimulatedSetup,
  simulatedDealer,
  tableSize,
} from '@golare/game';
import type { PlayGame } from '../rates.ts';
import { claimHograHand } from './claims.ts';
import { CommonBeliefs } from './common-beliefs.ts';
import { nameSuspects } from './hints.ts';
import { playJob } from './jobs.ts';
import { playLastChance } from './last-chance.ts';
import { shareSpanings } from './spanings.ts';
import type { ScorePoint, Tactics } from './tactics.ts';
import { TalkingTable } from './talking-table.ts';
import { sendBestTeam } from './teams.ts';
import { listWorlds } from './worlds.ts';

/** Makes a function that plays one game among players who talk, and gives its last state. */
export function talkingGames(setup: SimulatedSetup, tactics: Tactics): PlayGame {
  const { seats, edition = null, optionalRoles = [] } = setup;
  const { golare } = tableSize(rulesOf({ edition }), seats);
  const beliefs = new CommonBeliefs(seats, listWorlds(seats, golare, optionalRoles));
  const deal = simulatedDealer(setup);
  return (random) =>
    playTalkingGame(new TalkingTable(deal(random).state, beliefs, tactics, random));
}

export function playTalkingGame(table: TalkingTable): GameState {
  const { asksAt, tellsAt, tellsBy } = table.tactics.loyal;
  const tell = tellsBy === 'claim' ? claimHograHand : nameSuspects;
  let hasTold = false;
  let hasAsked = false;
  while (table.state.phase.step === 'nomination') {
    if (!hasTold && hasCome(tellsAt, table)) {
      hasTold = true;
      tell(table);
    }
    if (!hasAsked && hasCome(asksAt, table)) {
      hasAsked = true;
      shareSpanings(table);
    }
    playJob(table, sendBestTeam(table));
    if (isBetweenRounds(table.state)) table.waitOutStep();
  }
  if (!hasTold && tellsAt !== 'never' && loyalGuessMatters(table)) tell(table);
  playLastChance(table);
  return table.state;
}

/** Once Aina has the points to win a showdown outright, Högra Hand has nothing to gain by speaking. */
function loyalGuessMatters({ score, size }: TalkingTable): boolean {
  return score.aina > score.ligan || score.aina < (size.showdown?.ainaNeeds ?? 0);
}

function isBetweenRounds({ phase }: GameState): boolean {
  return phase.step === 'interlude';
}

/** A match point also brings on the moments before it, so that nothing is saved until too late. */
function hasCome(moment: ScorePoint, { score, rules }: TalkingTable): boolean {
  const isMatchPoint = Math.max(score.ligan, score.aina) === rules.pointsToWin - 1;
  switch (moment) {
    case 'start':
      return true;
    case 'firstFailure':
      return isMatchPoint || score.aina > 0;
    case 'thirdRound':
      return isMatchPoint || score.ligan + score.aina >= 2;
    case 'matchPoint':
      return isMatchPoint;
    default:
      return false;
  }
}
