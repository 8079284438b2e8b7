import type { VoicePack } from '../pack.ts';
import { briefing } from './briefing.ts';
import { chatDeeds } from './chat-deeds.ts';
import { debrief } from './debrief.ts';
import { frames } from './frames.ts';
import { gossip } from './gossip.ts';
import { guards } from './guards.ts';
import { obsessions } from './obsessions.ts';
import { remarks } from './remarks.ts';
import { jobs, plots, story } from './story.ts';
import { tableDeeds } from './table-deeds.ts';
import { whispers } from './whispers.ts';

/** An old-school London villain with fine manners and terrible nerves. */
export const en: VoicePack = {
  you: { subject: 'you', object: 'you' },
  deeds: { ...chatDeeds, ...tableDeeds },
  frames,
  whispers,
  gossip,
  obsessions,
  remarks,
  jobs,
  plots,
  story,
  debrief,
  briefing,
  guards,
  gameWords: /capo|sus(?!\p{L})|team|vot|trust|l(?:ie|iar|ying)|snitch|cops|job/u,
};
