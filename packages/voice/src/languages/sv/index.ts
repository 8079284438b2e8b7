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

/** A suburb boss with too many cousins, who runs the gang from the back of a pizzeria. */
export const sv: VoicePack = {
  words: { you: 'du', youAsObject: 'dig', yourself: 'dig', themself: 'sig', ja: 'ja', nej: 'nej' },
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
  gameWords: /gola|aina|ligan|capo|stöt|lag(?:et)?(?!\p{L})|röst|lita|ljug|äkta/u,
};
