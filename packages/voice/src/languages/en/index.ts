import type { VoicePack } from '../pack.ts';
import { briefing } from './briefing.ts';
import { chatDeeds } from './chat-deeds.ts';
import { contradictionDeeds } from './contradiction-deeds.ts';
import { debrief } from './debrief.ts';
import { frames } from './frames.ts';
import { gossip } from './gossip.ts';
import { grudges } from './grudges.ts';
import { jobs } from './jobs.ts';
import { obsessions } from './obsessions.ts';
import { plots } from './plots.ts';
import { remarks } from './remarks.ts';
import { statementDeeds } from './statement-deeds.ts';
import { story } from './story.ts';
import { tableDeeds } from './table-deeds.ts';
import { whispers } from './whispers.ts';

/** An old-school London villain with fine manners and terrible nerves. */
export const en: VoicePack = {
  words: {
    you: 'you',
    youAsObject: 'you',
    yourself: 'yourself',
    themself: 'themself',
    ja: 'yes',
    nej: 'no',
  },
  deeds: { ...contradictionDeeds, ...statementDeeds, ...chatDeeds, ...tableDeeds },
  frames,
  whispers,
  gossip,
  obsessions,
  remarks,
  jobs,
  plots,
  story,
  grudges,
  debrief,
  briefing,
  gameWords: /capo|sus(?!\p{L})|team|vot|trust|l(?:ie|iar|ying)|snitch|cops|job/u,
};
