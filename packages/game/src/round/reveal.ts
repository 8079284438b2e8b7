import { rulesOf } from '../editions/rules-of.ts';
import { type Context, following, type GameChange } from '../model/decision.ts';
import type { GameEvent } from '../model/events.ts';
import type { GameState, Outcome } from '../model/state.ts';
import { planStandInTurns } from '../time/stand-in-turns.ts';
import { windDownSlots } from '../time/timetable.ts';
import {
  currentRound,
  otherSide,
  saboteursOf,
  scoreOf,
  updateRound,
  winnerOnPoints,
} from './history.ts';
import { interludeAfter } from './interlude.ts';
import { openLastChance } from './last-chance.ts';

export function revealJob(state: GameState, context: Context): GameChange {
  const isSabotaged = saboteursOf(state, currentRound(state)).length > 0;
  return scoreRound(state, isSabotaged ? 'fail' : 'success', context);
}

export function declareKaos(state: GameState, context: Context): GameChange {
  return scoreRound({ ...state, slots: windDownSlots(state, context.now) }, 'kaos_fail', context);
}

function scoreRound(state: GameState, outcome: Outcome, context: Context): GameChange {
  const scored = { ...updateRound(state, { outcome }), ready: [] };
  const round = currentRound(scored);
  const score = scoreOf(scored);
  const events: GameEvent[] = [
    {
      type: 'round_revealed',
      round: round.number,
      outcome,
      team: round.team ?? [],
      golaCount: saboteursOf(scored, round).length,
      score,
    },
  ];

  const leader = winnerOnPoints(score, rulesOf(state));
  if (leader !== null) return following(events, openLastChance(scored, otherSide(leader), context));
  const waiting: GameState = { ...scored, phase: interludeAfter(scored, context.now) };
  return { state: planStandInTurns(waiting, context), events };
}
