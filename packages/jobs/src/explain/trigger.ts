import type { Work, WorkOf } from '@golare/store';
import type { WhisperPlan } from '@golare/voice';

const WHISPER_TRIGGERS: Record<WhisperPlan['trigger'], string> = {
  slot: 'A whisper slot came',
  failed_job: 'A mission was sabotaged',
  kaos: 'No team was approved (Kaos)',
  close_vote: 'A vote was close',
};

/** Says what set a task off. For a whisper, that is in its plan. */
export function triggerOfWork(work: Work, plan: WhisperPlan | undefined): string {
  switch (work.kind) {
    case 'count':
      return 'Players wrote in their groups.';
    case 'event':
      return triggerOfEvent(work.event);
    case 'whisper':
      return plan
        ? `${WHISPER_TRIGGERS[plan.trigger]} in round ${plan.round}.`
        : 'A whisper was planned, but its plan has been erased.';
    case 'remark':
      return 'A slot for a remark came.';
    case 'narrate':
      return `The ${work.scene} of round ${work.round} was to be posted.`;
    case 'prepare':
      return `Round ${work.round} was soon to open, so its mission was to be worded.`;
    case 'relabel':
      return `The tone model was to read the chat of round ${work.round}.`;
    case 'draw':
      return 'A message with a picture was next in its chat.';
  }
}

function triggerOfEvent(event: WorkOf<'event'>['event']): string {
  switch (event.type) {
    case 'slot_reached':
      return `A ${event.slot} slot came in round ${event.round}.`;
    case 'vote_closed': {
      const cast = (vote: string): number => event.votes.filter((given) => given === vote).length;
      return `A vote closed in round ${event.round}, with ${cast('ja')} JA and ${cast('nej')} NEJ.`;
    }
    case 'round_revealed':
      return `Round ${event.round} was revealed. Its outcome was: ${event.outcome}.`;
    case 'game_ended':
      return 'The game ended.';
    default:
      return `The game had the event ${event.type}.`;
  }
}
