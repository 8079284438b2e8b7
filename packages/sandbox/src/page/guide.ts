import type { Owed, SeatView } from '@golare/game';
import type { Group } from '../driver/group.ts';
import { LABELS } from '../driver/labels.ts';
import type { Person } from '../driver/person.ts';
import { isBallot, isLastChance, isPicker, isSecretAction } from '../table/prompts.ts';
import type { ChatMessage } from '../telegram/chat.ts';

/** What the page tells the human to do next, and the message to do it on. */
export interface Guide {
  readonly step: Owed | 'join' | 'consent' | 'seated' | 'start' | 'wait' | 'paused' | 'again';
  readonly message?: ChatMessage;
}

export function guideFor(human: Person, group: Group, view: SeatView | null): Guide {
  if (view?.status === 'paused') return { step: 'paused' };
  if (view?.status === 'running') {
    const message = view.owes ? promptFor(view.owes, human, group) : undefined;
    return view.owes && message ? { step: view.owes, message } : { step: 'wait' };
  }
  const lobby = group.withButton(LABELS.join);
  if (view?.status === 'lobby') {
    return { step: view.host === view.seat ? 'start' : 'seated', message: lobby };
  }
  if (!lobby && group.botMessages.length > 0) {
    return { step: 'again', message: group.withButton(LABELS.rematch) };
  }
  const question = human.dm.withButton(LABELS.listen);
  const isPending = question && lobby && question.order > lobby.order;
  return isPending ? { step: 'consent', message: question } : { step: 'join', message: lobby };
}

function promptFor(owed: Owed, human: Person, group: Group): ChatMessage | undefined {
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
