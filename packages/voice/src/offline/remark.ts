import type { RemarkPlan } from '../planning/plans.ts';
import type { Passage } from './passage.ts';
import type { Pen } from './pen.ts';

export function offlineRemark({ occasion, observation: seen }: RemarkPlan, pen: Pen): Passage {
  const { remarks, deeds, frames, gossip } = pen.pack;
  if (occasion !== 'call_out') {
    const fact = seen && pen.tell(seen, { own: deeds[seen.kind].about, frames: frames.about });
    return [[pen.draw(remarks.moods[occasion]), fact ?? undefined]];
  }
  if (!seen) return [];
  const callOut = pen.tell(seen, { own: remarks.callOuts[seen.kind], frames: frames.about });
  return [[callOut, pen.draw(seen.drastic ? gossip.drama : remarks.signOffs)]];
}
