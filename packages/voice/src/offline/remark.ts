import { blanksOf, deedOf } from '../languages/blanks.ts';
import { deedKeyOf, type Observation } from '../planning/observation.ts';
import type { RemarkPlan } from '../planning/plans.ts';
import type { Passage } from './passage.ts';
import type { Pen, ScriptLine } from './pen.ts';

export function offlineRemark(plan: RemarkPlan, pen: Pen): Passage {
  const { occasion, observation: seen, answers, round } = plan;
  const { remarks, frames } = pen.pack;
  const answer = answers
    ? pen.draw(remarks.answers, blanksOf(pen, { seat: answers.seat, round }))
    : undefined;
  if (occasion === 'call_out') return [[answer], seen ? callOut(seen, pen) : []];
  if (occasion === 'answer') {
    // He is already speaking to the one who did it.
    const pools = seen && { own: deedOf(pen, seen).toFace, frames: frames.toFace };
    return [[answer, seen && pools ? pen.tell(seen, pools, seen.seat) : undefined]];
  }
  const mood = pen.draw(remarks.moods[occasion]);
  if (!seen) return [[mood, pen.draw(remarks.musings)]];
  return [[mood, pen.tell(seen, { own: deedOf(pen, seen).about, frames: frames.about })]];
}

function callOut(seen: Observation, pen: Pen): (ScriptLine | undefined)[] {
  const { remarks, frames, gossip } = pen.pack;
  const line =
    pen.draw(remarks.callOuts[deedKeyOf(seen)], blanksOf(pen, seen), seen) ??
    pen.tell(seen, { own: deedOf(pen, seen).about, frames: frames.about });
  return [line, pen.draw(seen.drastic ? gossip.drama : remarks.signOffs)];
}
