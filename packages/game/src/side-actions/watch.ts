import { rulesOf, tableOf } from '../editions/rules-of.ts';
import type { CommandOf, SeatContext } from '../model/commands.ts';
import {
  accept,
  type Decision,
  type GameChange,
  type Random,
  type RefusalCode,
  refuse,
} from '../model/decision.ts';
import type { GameEvent } from '../model/events.ts';
import type { GameState, Watch } from '../model/state.ts';
import { currentRound, saboteursOf, updateRound } from '../round/history.ts';

export function hasWatched(state: GameState, seat: number): boolean {
  return state.rounds.at(-1)?.watches.some((own) => own.seat === seat) ?? false;
}

export function watchRefusal(state: GameState, seat: number): RefusalCode | null {
  if (hasWatched(state, seat)) return 'watch_spent';
  return state.phase.step === 'actions' ? null : 'no_job_to_watch';
}

export function watchTargets(state: GameState, seat: number): number[] {
  const team = state.phase.step === 'actions' ? currentRound(state).team : null;
  return team?.filter((member) => member !== seat) ?? [];
}

/** Lets a seat watch a member of the team, for /spana. */
export function watch(
  state: GameState,
  { round, target }: CommandOf<'watch'>,
  { seat }: SeatContext,
): Decision {
  if (round !== state.rounds.length) return refuse('stale');
  const refusal = watchRefusal(state, seat);
  if (refusal) return refuse(refusal);
  if (!watchTargets(state, seat).includes(target)) return refuse('invalid_target');

  const watches = [...currentRound(state).watches, { seat, target, clue: null }];
  return accept({
    state: updateRound(state, { watches }),
    events: [{ type: 'watch_placed', secret: true, seat, round, target }],
  });
}

/** Gives each watcher a clue about what the target's action counted as. A target is told once. */
export function drawClues(state: GameState, random: Random): GameChange {
  const current = currentRound(state);
  const round = current.number;
  const saboteurs = saboteursOf(state, current);
  const events: GameEvent[] = [];
  const noticed = new Set<number>();

  const watches = current.watches.map(({ seat, target }): Watch => {
    const isRight = random() < tableOf(state).clueAccuracy;
    const clue = saboteurs.includes(target) === isRight ? 'gola' : 'sakra';
    events.push({ type: 'clue_found', secret: true, seat, round, target, clue });
    if (random() < rulesOf(state).watchNoticeOdds) noticed.add(target);
    return { seat, target, clue };
  });
  for (const seat of noticed) events.push({ type: 'watch_noticed', secret: true, seat, round });
  return { state: updateRound(state, { watches }), events };
}
