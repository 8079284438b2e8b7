import type { ChatMessage } from '@golare/fake-telegram';
import { LABELS, SIDE_COMMANDS } from '@golare/fake-telegram';
import type { Owed, PublicView, SeatView, Step } from '@golare/game';
import { isBallot, isLastChance, isPicker, isSecretAction } from '../player/prompts.ts';
import type { Visit } from './visit.ts';

type Waiting = 'wait' | 'job' | 'result' | 'watching' | 'paused';
type GuideChats = 'opening' | 'join' | 'consent' | 'seated' | 'start' | 'finale' | 'again';

/** What the page tells the human to do next. */
export interface Guide {
  readonly step: Owed | Waiting | GuideChats;
  /** The message to do it on. */
  readonly key?: number;
  readonly msLeft?: number;
  readonly maySkip?: boolean;
  readonly sideActions?: readonly { id: string; command: string }[];
}

const WAITING: Partial<Record<Step, Waiting>> = {
  actions: 'job',
  reveal: 'job',
  interlude: 'result',
};

export function guideFor(
  visit: Visit,
  { game, view }: { game: PublicView | null; view: SeatView | null },
): Guide {
  if (game?.status === 'paused') return { step: 'paused' };
  if (game?.status !== 'running') return betweenGames(visit, game, view);
  if (!view) return { step: 'watching', maySkip: true };

  const prompt = view.owes && promptFor(view.owes, visit);
  const shared = {
    msLeft: (view.phase.deadline ?? 0) - visit.clock.now(),
    sideActions: (['watch', 'investigate', 'relay'] as const)
      .filter((id) => view.sideActions[id].refusal === null)
      .map((id) => ({ id, command: SIDE_COMMANDS[view.language][id] })),
  };
  return view.owes && prompt
    ? { ...shared, step: view.owes, key: prompt.order }
    : { ...shared, step: WAITING[view.phase.step] ?? 'wait', maySkip: !view.owes };
}

function betweenGames(visit: Visit, game: PublicView | null, view: SeatView | null): Guide {
  const { group, human } = visit;
  const lobby = group.withButton(LABELS.join);
  if (view?.status === 'lobby') {
    return view.host === view.seat ? { step: 'start', key: lobby?.order } : { step: 'seated' };
  }
  if (!lobby) {
    if (!game?.ending) return { step: 'opening' };
    const rematch = group.withButton(LABELS.rematch);
    return rematch && rematch.at >= game.ending.at
      ? { step: 'again', key: rematch.order }
      : { step: 'finale', key: group.botMessages.at(-1)?.order };
  }
  const question = human.dm.withButton(LABELS.listen);
  return question && question.order > lobby.order
    ? { step: 'consent', key: question.order }
    : { step: 'join', key: lobby.order };
}

function promptFor(owed: Owed, { human, group }: Visit): ChatMessage | undefined {
  switch (owed) {
    case 'team':
      return group.messages.findLast(isPicker);
    case 'vote':
      return group.messages.findLast(isBallot);
    case 'action':
      return human.dm.messages.findLast(isSecretAction);
    case 'guess':
      return human.dm.messages.findLast(isLastChance);
  }
}
